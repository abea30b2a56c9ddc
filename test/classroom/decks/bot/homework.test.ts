import { expect, test } from 'vitest';
import { startLab } from '../../../support/bot/lab.js';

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
