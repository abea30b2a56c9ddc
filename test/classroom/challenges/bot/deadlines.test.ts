import { describe, expect, test, vi } from 'vitest';
import { puzzlesIn } from '../../../support/bot/challenges.js';
import { sharedLab, tableRows } from '../../../support/bot/playing.js';
import { csvOf, DAY, setEquations, words } from '../../../support/bot/school.js';
import { Reply } from '../../../support/bot/reply.js';

const { user, databaseUrl, lab } = sharedLab();
const { answer, play } = puzzlesIn(databaseUrl);

const teacher = () => user('Ann', { admin: true });
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });
const inDays = (days: number) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
const set = () => setEquations(teacher(), 'due:tomorrow name:Week 1', 'x^2 - 5x + 6 = 0', 'x^2 - 49 = 0');
const marks = async () =>
  csvOf(await teacher().type('/challenge results name:Week 1')).map((row) => row.replace(/,\d{6,}/, ''));

describe('a gradebook', () => {
  test('names each column, has no 0 for a question in play, and gets nothing from a late answer', async () => {
    const ben = user('Ben');
    const board = await ben.press(await set(), 'Play');
    expect(board.text).toMatch(/Question 1 of 2/);
    expect(board.text).not.toMatch(/puzzle|guess/i);
    await answer(ben, board, '1, 6');
    expect(await marks()).toEqual([
      'name,user_id,status,solved,guesses,q1: x² − 5x + 6 = 0,q2: x² − 49 = 0',
      'Ben,started,0,0,,',
    ]);
    const form = await ben.press(board, 'Answer');
    await lab().skip(3 * DAY);
    expect((await ben.submit(form, { answer: '2, 3' })).text).toMatch(/too late/);
    expect((await marks())[1]).toBe('Ben,started,0,0,0,');
  });

  test('counts a pupil who deleted their marks, without a name', async () => {
    const pia = user('Pia');
    await play(pia, await set(), 'nn');
    for (let times = 0; times < 2; times++)
      await pia.press(await pia.type('/privacy delete'), 'Delete my data');
    expect((await marks()).slice(1)).toEqual([',,deleted,,,,']);
    expect((await teacher().type('/challenge results')).text).toContain('1 pupil were deleted');
  });
});

describe('an extension', () => {
  test('for everyone reopens the card after the deadline, into the same gradebook', async () => {
    const [ann, ben, cleo] = [teacher(), user('Ben'), user('Cleo')];
    const card = await set();
    await play(ben, card, 'y');
    await lab().skip(3 * DAY);
    await eventually(() => expect(card.buttons).not.toContain('Play'));
    const { exchange } = await ann.type('/challenge extend name:Week 1 due:tomorrow');
    await exchange.until(() => exchange.messages.size === 2);
    const [told, news] = [...exchange.messages].map(({ isPrivate, contents }) => [
      isPrivate,
      JSON.stringify(contents),
    ]);
    expect([told, news]).toEqual([
      [true, expect.stringContaining('able to see their answers')],
      [false, expect.stringContaining('new deadline')],
    ]);
    await lab().skip(10_000);
    await eventually(() => expect(card.buttons).toEqual(['Play']));
    await play(ben, card, 'y');
    await play(cleo, card, 'yn');
    expect((await marks()).slice(1)).toEqual(['Ben,finished,2,2,1,1', 'Cleo,finished,1,1,1,0']);
    await lab().skip(3 * DAY);
    await eventually(() => expect(card.buttons).not.toContain('Play'));
  });

  test('for one pupil keeps the answers from them alone, until their time is up', async () => {
    const [ann, ben, cleo] = [teacher(), user('Ben'), user('Cleo')];
    const card = await set();
    for (const pupil of [ben, cleo]) await play(pupil, card, 'n');
    const told = await ann.type(`/challenge extend name:Week 1 due:${inDays(5)} pupil:Ben`);
    expect([told.private, told.text]).toEqual([
      true,
      expect.stringContaining('the others will see their answers'),
    ]);
    await lab().skip(3 * DAY);
    const [closed] = await lab().posts(ann);
    expect((await cleo.press(closed, 'Marks and solutions')).text).toMatch(/x = 2/);
    const bens = [await ben.press(closed, 'Marks and solutions'), await ben.type('/challenge results')];
    for (const reply of bens) expect(reply.text).not.toMatch(/x = /);
    const exported = JSON.parse((await ben.type('/privacy export')).files[0].text);
    expect(exported.extensions).toHaveLength(1);
    expect(exported.games.filter(({ serverId, setup }) => serverId === ben.serverId && setup)).toEqual([]);
    expect((await cleo.type('/challenge list')).choices).toEqual([]);
    const list = await ben.type('/challenge list');
    await answer(ben, await ben.choose(list, list.choices[0]), '7, -7');
    expect((await marks()).slice(1)).toEqual(['Ben,finished,1,1,0,1', 'Cleo,started,0,0,0,']);
    await lab().skip(4 * DAY);
    expect((await ben.press(closed, 'Marks and solutions')).text).toMatch(/x = 2/);
  });

  test('is shown to its pupil wherever they look, and to no other', async () => {
    const [ann, ben, cleo] = [teacher(), user('Ben'), user('Cleo')];
    await ann.type('/class create name:Maths');
    const card = await set();
    await ann.type(`/challenge extend name:Week 1 due:${inDays(5)} pupil:Ben`);
    const own = new RegExp(`own deadline[^<]*<t:${Date.parse(inDays(6)) / 1000 - 1}:`, 'i');
    async function looks(pupil) {
      const board = await pupil.press(card, 'Play');
      const texts = [board.text, (await answer(pupil, board, '2, 3')).text];
      for (const line of ['/challenge results', '/challenge list', '/class report'])
        texts.push((await pupil.type(line)).text);
      return texts.map((text) => own.test(text));
    }
    expect(await looks(ben)).toEqual([true, true, true, true, true]);
    expect(await looks(cleo)).not.toContain(true);
    expect(csvOf(await ben.type('/class report'))[0]).toContain(`due ${inDays(5)}`);
  });

  test('keeps a deck hidden that was hidden until the deadline', async () => {
    const [ann, ben] = [teacher(), user('Ben')];
    await ann.type('/deck add name:Cells', {
      file: { name: 'cells.csv', data: 'term,clue\nnucleus,Holds the DNA\n' },
    });
    const { exchange } = await ann.type(
      '/challenge start game:hangman deck:Cells rounds:1 due:tomorrow name:Words',
    );
    await exchange.until(() => exchange.messages.size === 2);
    await ann.press(new Reply([...exchange.messages][0]), /Hide/);
    await ann.type(`/challenge extend name:Words due:${inDays(5)} pupil:Ben`);
    await lab().skip(3 * DAY);
    expect((await ben.type('/deck show name:Cells')).text).not.toMatch(/nucleus/i);
    await lab().skip(4 * DAY);
    expect((await ben.type('/deck show name:Cells')).text).toMatch(/nucleus/i);
  });

  test.each([
    ['name:Week 1 due:today', {}, 'which is later'],
    ['name:Week 1 due:someday', {}, 'cannot read'],
    ['name:Week 1 due:tomorrow', { admin: false }, 'this homework’s teachers'],
    ['name:Race due:tomorrow', {}, 'Only homework'],
  ])('%s is refused with its cause', async (options, where, cause) => {
    await set();
    await teacher().type('/challenge start game:mastermind name:Race');
    expect(
      (await user('Tess', { admin: true, ...where }).type(`/challenge extend ${options}`)).text,
    ).toContain(cause);
  });
});

describe('a race', () => {
  test('shows its podium once', async () => {
    const [ann, ben] = [teacher(), user('Ben')];
    const card = await ann.type('/challenge start game:mastermind rounds:1');
    await play(ben, card, 'y');
    await ann.type('/challenge end');
    expect((await lab().posts(ann))[0].text).toContain('🥇');
    await eventually(() => expect(card.text).toContain('further down'));
    expect(card.text).not.toContain('🥇');
  });

  test('loses its Play button when it is ended before anyone joins', async () => {
    const card = await teacher().type('/challenge start game:mastermind');
    await teacher().type('/challenge end');
    await eventually(() => expect(card.buttons).not.toContain('Play'));
  });

  test('keeps its winner when the teacher who ends it only looked', async () => {
    const [ann, ben, cleo] = [teacher(), user('Ben'), user('Cleo')];
    const card = await ann.type('/challenge start game:mastermind rounds:1');
    await ann.press(card, 'Play');
    await play(ben, card, 'y');
    await play(cleo, card, 'n');
    await ann.type('/challenge end');
    await lab().posts(ann);
    expect(tableRows(await ben.type('/leaderboard game:challenge'))).toEqual(['1 1 Ben']);
  });
});

test('the rematch of a five-minute duel lasts five minutes', async () => {
  const [ann, ben] = [user('Ann'), user('Ben')];
  const card = await ann.type('/challenge start game:mastermind rounds:1 opponent:Ben minutes:5');
  for (const player of [ann, ben]) await play(player, card, 'n');
  const rematch = await ben.press((await lab().posts(ann))[0], 'Rematch');
  const ends = Number(words(rematch).match(/<t:(\d+)/)[1]) * 1000;
  expect(Math.round((ends - Date.now()) / 60_000)).toBe(5);
});
