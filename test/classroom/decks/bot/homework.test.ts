import { describe, expect, test } from 'vitest';
import { startLab } from '../../../support/bot/lab.js';
import { sharedLab } from '../../../support/bot/playing.js';
import { Reply } from '../../../support/bot/reply.js';
import { DAY } from '../../../support/bot/school.js';

test('setting homework says that pupils can see its deck, and hides it until the deadline at a press', async () => {
  const lab = await startLab();
  const [ann, ben] = [lab.user('Ann', { admin: true }), lab.user('Ben')];
  await ann.type('/deck add name:Bio', { file: { name: 'deck.txt', data: 'enzyme\ta catalyst' } });
  const notice = await ann.type('/challenge start game:hangman deck:Bio due:tomorrow');
  await notice.exchange.until(() => notice.exchange.messages.size === 2);
  const card = await ann.answerTo(notice.exchange);
  expect([notice.private, notice.text]).toEqual([true, expect.stringContaining('Pupils can see')]);
  expect((await ann.press(notice, 'Hide until the deadline')).text).toContain('Pupils cannot see');
  expect((await ben.type('/deck show Bio')).text).not.toContain('enzyme');
  expect((await ben.press(card, 'Play')).text).toContain('a catalyst');
  await lab.skip(3 * 24 * 3_600_000);
  expect((await ben.type('/deck show Bio')).text).toContain('enzyme');
});

describe('a deck that is hidden until a deadline', () => {
  const { user } = sharedLab();
  const ann = () => user('Ann', { admin: true });
  const inDays = (days: number) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
  const add = (more = '') =>
    ann().type(`/deck add name:Bio ${more}`, { file: { name: 'deck.txt', data: 'enzyme\ta catalyst' } });
  async function set(name: string, days: number) {
    const { exchange } = await ann().type(
      `/challenge start game:quiz deck:Bio due:${inDays(days)} name:${name}`,
    );
    await exchange.until(() => exchange.messages.size === 2);
    return new Reply([...exchange.messages][0]);
  }
  const hide = (notice) => ann().press(notice, 'Hide until the deadline');
  /** The last date on which a pupil is told that it is hidden, or else what they see. */
  async function hiddenThrough() {
    const { text } = await user('Ben').type('/deck show Bio');
    const until = /<t:(\d+)/.exec(text)?.[1];
    if (until) return new Date((Number(until) - 1) * 1000).toISOString().slice(0, 10);
    return text.includes('enzyme') ? 'shown' : 'for good';
  }

  test('shows when its last homework is ended, and hides again when that is reopened', async () => {
    await add();
    await hide(await set('Short', 2));
    await hide(await set('Long', 5));
    await ann().type('/challenge end name:Long');
    expect(await hiddenThrough()).toBe(inDays(2));
    await ann().type('/challenge end name:Short');
    expect(await hiddenThrough()).toBe('shown');
    await ann().type(`/challenge extend name:Short due:${inDays(3)}`);
    expect(await hiddenThrough()).toBe(inDays(3));
  });

  test('follows a pupil’s own deadline both ways, whichever of the class’s teachers moves it', async () => {
    const [tom] = [user('Tom'), user('Ben')];
    await add();
    await ann().type('/class create name:Biology');
    await ann().choosePeople(await ann().type('/class roster'), 'Add teachers', tom);
    const notice = await set('Test', 2);
    await ann().type(`/challenge extend name:Test due:${inDays(4)} pupil:Ben`);
    await hide(notice);
    expect(await hiddenThrough()).toBe(inDays(4));
    for (const days of [9, 3]) {
      await tom.type(`/challenge extend name:Test due:${inDays(days)} pupil:Ben`);
      expect(await hiddenThrough()).toBe(inDays(days));
    }
    await tom.type('/challenge end');
    expect(await hiddenThrough()).toBe('shown');
  });

  test('stays hidden if it was hidden for good', async () => {
    await add('hidden:true');
    await set('Test', 2);
    await ann().type('/challenge end');
    expect(await hiddenThrough()).toBe('for good');
  });

  test('is not said to be hidden for homework that is over', async () => {
    await add();
    const notice = await set('Test', 2);
    await ann().type('/challenge end');
    expect((await hide(notice)).text).toContain('homework is over');
  });
});
