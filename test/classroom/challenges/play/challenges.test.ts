import { expect, test } from 'vitest';
import { otherThan } from '../../../support/bot/playing.js';
import { caller, openPlay } from '../../../support/playing.js';
import { query } from '../../../support/stored.js';

test('a late press on Rematch does not end the rematch a second time', async () => {
  const { challenges, url } = await openPlay();
  const opponent = { id: 'ben', name: 'Ben' };
  const duel = await challenges.start(caller('Ann'), {
    kind: 'mastermind',
    source: {},
    replyKey: null,
    opponent,
  });
  await challenges.rematch(caller('Ben', '2026-03-01T13:00Z'), duel, null);
  await query(url, 'DELETE FROM "DueWork" RETURNING 1');
  await expect(challenges.rematch(caller('Ann', '2026-03-02T12:00Z'), duel, null)).rejects.toThrow(
    'started already',
  );
  expect(await query(url, 'SELECT * FROM "DueWork"')).toEqual([]);
});

const RACE = { kind: 'mastermind', source: {}, replyKey: null, rounds: 2 };
const [BEFORE_THE_END, LATER] = ['2026-03-01T12:09:59Z', '2026-03-01T13:00Z'];

/** Two sets of use cases on one database, as two processes would have, and a way to take them by turns. */
async function twoProcesses() {
  const one = await openPlay();
  const other = await openPlay(one.url);
  return { ...one, at: (index: number) => (index % 2 ? one : other) };
}

const settled = async (work: Promise<unknown>[]) =>
  (await Promise.allSettled(work)).map((result) =>
    result.status === 'fulfilled' ? 'done' : result.reason.message,
  );

test('of 60 who press Play at once with 240 in, ten get a place', async () => {
  const { challenges, results, at } = await twoProcesses();
  const race = await challenges.start(caller('Ann'), RACE);
  const press = (first: number, count: number) =>
    settled(Array.from({ length: count }, (_, n) => at(n).attempts.advance(caller(`P${first + n}`), race)));
  for (let first = 0; first < 240; first += 60) await press(first, 60);
  expect((await press(240, 60)).sort()).toEqual([
    ...Array(50).fill(expect.stringContaining('has 250 players')),
    ...Array(10).fill('done'),
  ]);
  expect((await results.standings(race)).entrants).toHaveLength(250);
});

test('a member who starts ten races at once has three', async () => {
  const { at } = await twoProcesses();
  const ben = () => caller('Ben', undefined, { manager: false });
  const endings = await settled(Array.from({ length: 10 }, (_, n) => at(n).challenges.start(ben(), RACE)));
  expect(endings.sort()).toEqual([
    ...Array(7).fill(expect.stringContaining('3 challenges open')),
    ...Array(3).fill('done'),
  ]);
});

test.each([
  ['a race', {}],
  ['homework', { due: 'tomorrow' }],
])('no attempt in %s outlasts an End that Play races with', async (_, more) => {
  const { challenges, at, url } = await twoProcesses();
  const challenge = await challenges.start(caller('Ann'), { ...RACE, ...more });
  const press = (name: string, n: number) =>
    at(n).attempts.advance(caller(name, '2026-03-01T12:01Z'), challenge);
  await press('First', 0);
  await Promise.all([
    ...Array.from({ length: 30 }, (_, n) => press(`P${n}`, n)),
    challenges.end(caller('Ann', '2026-03-01T12:02Z'), challenge),
  ]);
  expect(await press('Last', 1)).toMatchObject({ current: undefined, attempts: [] });
  const outlasting = 'SELECT 1 FROM "Game", "Challenge" WHERE "Game"."deadline" <> "Challenge"."deadline"';
  expect(await query(url, outlasting)).toEqual([]);
});

test('a winning guess that arrives after the places are stored changes nothing', async () => {
  const { challenges, attempts, mastermind, results, url } = await openPlay();
  const race = await challenges.start(caller('Ann'), { ...RACE, rounds: 1 });
  const [anns, bens] = [
    await attempts.advance(caller('Ann'), race),
    await attempts.advance(caller('Ben'), race),
  ];
  const { secret } = race.puzzles[0];
  for (const guess of [otherThan(secret), secret])
    await mastermind.guess(caller('Ann'), guess, { id: anns.current.id });
  const closed = await challenges.asOf(race, new Date(LATER));
  const before = await results.marks(caller('Ann', LATER), closed);

  const late = await mastermind.guess(caller('Ben', BEFORE_THE_END), secret, { id: bens.current.id });
  await expect(mastermind.guess(caller('Ben', BEFORE_THE_END), secret)).rejects.toThrow(
    'its deadline has passed',
  );
  expect(late.outcome).toBe('lost');
  expect(await results.marks(caller('Ann', LATER), closed)).toEqual(before);
  expect(before.entrants.map(({ player, marks }) => [player.name, marks[0].state])).toEqual([
    ['Ann', 'won'],
    ['Ben', 'opened'],
  ]);
  expect(await query(url, 'SELECT "userId" FROM "Placing" WHERE "rank" = 1')).toEqual([{ userId: 'ann' }]);
});

test('a race of two still has a winner when its loser has deleted their data', async () => {
  const { challenges, attempts, mastermind, privacy, url } = await openPlay();
  const race = await challenges.start(caller('Ann'), RACE);
  for (const name of ['Ann', 'Ben']) await attempts.advance(caller(name), race);
  await mastermind.guess(caller('Ben'), race.puzzles[0].secret);
  await privacy.delete(caller('Ann'));
  await challenges.asOf(race, new Date(LATER));
  expect(await query(url, 'SELECT "userId", "rank" FROM "Placing"')).toEqual([{ userId: 'ben', rank: 1 }]);
});
