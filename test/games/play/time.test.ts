import { expect, test } from 'vitest';
import { hangman } from '../../../src/games/hangman/rules/game.js';
import { caller, openPlay } from '../../support/playing.js';
import { query, storedGames } from '../../support/stored.js';

const DAILY = { mode: 'daily' } as const;

async function school(timeZone = 'UTC') {
  const play = await openPlay();
  await play.servers.change(caller('Ann'), { timeZone });
  return {
    ...play,
    async win(name: string, at: string, seat = DAILY) {
      await play.hangman.start(caller(name, at), seat);
      return play.hangman.guess(caller(name, at), 'age', seat);
    },
    /** A streak as /stats has it, after checking that the leaderboard agrees. */
    async streak(name: string, at: string) {
      const streak = await play.records.streak(caller(name, at), 'hangman');
      const { own } = await play.leaderboards.page(caller(name, at), {
        kind: hangman,
        by: 'streak',
        period: 'all',
      });
      expect(own?.value ?? 0).toBe(streak.current);
      return streak;
    },
  };
}

test.each([
  ['forward', ['2026-03-28T00:00Z', '2026-03-29T22:59Z', '2026-03-29T23:00Z', '2026-03-31T22:59Z']],
  ['back', ['2026-10-23T23:00Z', '2026-10-25T23:59Z', '2026-10-26T00:00Z', '2026-10-27T23:59Z']],
])('a streak holds when London’s clocks go %s', async (_, times) => {
  const { win, streak } = await school('Europe/London');
  for (const at of times) await win('Ann', at);
  expect(await streak('Ann', times.at(-1))).toEqual({ current: 4, best: 4 });
});

test('a streak lives through the next day, and ends with a missed day or a loss', async () => {
  const { win, streak, hangman } = await school();
  for (const name of ['Ann', 'Ben'])
    for (const date of ['01', '03', '04']) await win(name, `2026-03-${date}T12:00Z`);
  expect(await streak('Ann', '2026-03-05T23:59Z')).toEqual({ current: 2, best: 2 });
  expect(await streak('Ann', '2026-03-06T00:00Z')).toEqual({ current: 0, best: 2 });
  await hangman.start(caller('Ben', '2026-03-05T09:00Z'), DAILY);
  await hangman.giveUp(caller('Ben', '2026-03-05T09:00Z'), DAILY);
  expect(await streak('Ben', '2026-03-05T10:00Z')).toEqual({ current: 0, best: 2 });
});

test('a daily is lost when its date passes, and takes no more moves', async () => {
  const { hangman, records } = await school('Asia/Tokyo');
  const { game } = await hangman.start(caller('Ann', '2026-03-01T14:59Z'), DAILY);
  const late = () => caller('Ann', '2026-03-01T15:00Z');
  expect(await hangman.guess(late(), 'age', { id: game.id })).toMatchObject({
    outcome: 'lost',
    board: { turns: 0 },
  });
  expect((await records.statistics(late(), 'ann'))[0]).toMatchObject({ played: 1, won: 0 });
  expect((await hangman.start(late(), DAILY)).game.number).toBe(game.number + 1);
});

test('another game never expires', async () => {
  const { hangman } = await school();
  await hangman.start(caller('Ann', '2026-03-01T12:00Z'), { mode: 'solo' });
  expect((await hangman.guess(caller('Ann', '2036-03-01T12:00Z'), 'age', {})).outcome).toBe('won');
});

test('an abandoned channel round can be ended by anyone after 10 idle minutes, however often it is looked at', async () => {
  const { hangman } = await school();
  const channel = { mode: 'channel' } as const;
  await hangman.start(caller('Ann', '2026-03-01T12:00Z'), channel);
  await hangman.guess(caller('Ann', '2026-03-01T12:05Z'), 'a', channel);
  await hangman.start(caller('Ann', '2026-03-01T12:13Z'), channel);
  await expect(hangman.giveUp(caller('Ben', '2026-03-01T12:14Z'), channel)).rejects.toThrow('1 more minute');
  expect((await hangman.giveUp(caller('Ben', '2026-03-01T12:15Z'), channel)).outcome).toBe('lost');
  expect((await hangman.start(caller('Ben', '2026-03-01T12:15Z'), channel)).game.number).toBe(2);
});

test('a period counts the wins since its start in the server’s time zone', async () => {
  const { win, leaderboards } = await school('America/New_York');
  for (const at of ['2026-03-01T04:59Z', '2026-03-01T05:00Z', '2026-03-09T03:59Z', '2026-03-09T04:00Z']) {
    await win('Ann', at, { mode: 'solo' });
  }
  const wins = async (period) =>
    (await leaderboards.page(caller('Ann', '2026-03-10T12:00Z'), { kind: hangman, by: 'wins', period })).own
      .value;
  expect([await wins('week'), await wins('month'), await wins('all')]).toEqual([1, 3, 4]);
});

test('the mark of a deleted daily goes once its date has passed, and old secrets follow', async () => {
  const { win, privacy, store, url } = await school();
  await win('Ann', '2026-03-01T12:00Z');
  await privacy.delete(caller('Ann', '2026-03-01T13:00Z'));
  const keptAt = async (at: string) => {
    await store.players.sweep(new Date(at));
    return [(await storedGames(url)).length, (await query(url, 'SELECT * FROM "DailySecret"')).length];
  };
  expect(await keptAt('2026-03-01T23:59Z')).toEqual([1, 1]);
  expect(await keptAt('2026-03-02T00:00Z')).toEqual([0, 1]);
  expect(await keptAt('2026-03-03T00:00Z')).toEqual([0, 0]);
});

test('a hint in today’s daily ends a streak, won or lost', async () => {
  const { win, streak, hangman } = await school();
  const today = (name: string) => caller(name, '2026-03-02T12:00Z');
  for (const name of ['Ann', 'Ben']) {
    await win(name, '2026-03-01T12:00Z');
    await hangman.hint(today(name), (await hangman.start(today(name), DAILY)).game.id);
    await (name === 'Ann' ? hangman.guess(today(name), 'age', DAILY) : hangman.giveUp(today(name), DAILY));
    expect(await streak(name, '2026-03-02T13:00Z')).toEqual({ current: 0, best: 1 });
  }
});

test('when the time zone moves west, today’s daily lasts to the new midnight and still has one try', async () => {
  const { win, hangman, servers, privacy, store } = await school();
  await hangman.start(caller('Ann', '2026-03-01T20:00Z'), DAILY);
  await win('Ben', '2026-03-01T20:00Z');
  await servers.change(caller('Ann', '2026-03-01T21:00Z'), { timeZone: 'America/Los_Angeles' });
  const later = (name: string) => caller(name, '2026-03-02T00:30Z');
  expect((await hangman.guess(later('Ann'), 'age', DAILY)).outcome).toBe('won');
  await privacy.delete(later('Ben'));
  await store.players.sweep(later('Ben').at);
  await expect(hangman.start(later('Ben'), DAILY)).rejects.toThrow('already played today');
});

test('when the date goes back, a daily that ran out stays lost, and a later date does not count yet', async () => {
  const { win, streak, hangman, servers, leaderboards } = await school();
  await hangman.start(caller('Ben', '2026-03-02T12:00Z'), DAILY);
  for (const at of ['2026-03-01T12:00Z', '2026-03-03T01:00Z']) await win('Ann', at);
  const now = (name: string) => caller(name, '2026-03-03T02:00Z');
  await servers.change(now('Ann'), { timeZone: 'America/Los_Angeles' });
  expect((await hangman.start(now('Ben'), DAILY)).outcome).toBe('lost');
  expect(
    (await leaderboards.page(now('Ann'), { kind: hangman.rules, by: 'streak', period: 'all' })).players,
  ).toBe(1);
  await win('Ann', '2026-03-03T02:00Z');
  expect(await streak('Ann', '2026-03-03T03:00Z')).toEqual({ current: 2, best: 2 });
  expect(await streak('Ann', '2026-03-03T09:00Z')).toEqual({ current: 3, best: 3 });
});
