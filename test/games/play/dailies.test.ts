import { expect, test } from 'vitest';
import { dayText } from '../../../src/games/rules/calendar.js';
import { caller, openPlay } from '../../support/playing.js';

const DAILY = { mode: 'daily' } as const;

async function school(timeZone = 'UTC', since = '2026-03-01T08:00Z') {
  const play = await openPlay();
  const change = (at: string, values: object) => play.servers.change(caller('Ann', at), values);
  await change(since, { timeZone, dailyChannelId: 'general' });
  return {
    ...play,
    change,
    async guess(name: string, at: string, ...guesses: string[]) {
      await play.hangman.start(caller(name, at), DAILY);
      for (const guess of guesses) await play.hangman.guess(caller(name, at), guess, DAILY);
    },
    /** Does all the work that is due at some time, and gives what would be posted. */
    async reports(time: string) {
      const at = new Date(time);
      const search = { now: at.getTime(), most: 1, first: 'oldest', exceptServers: [] } as const;
      const reports = [];
      for (let claim; ([claim] = await play.store.due.claim(search, search.now + 1)), claim;) {
        const report = await play.dailies.close('school', Number(claim.key.split(':')[2]), at);
        if (report) reports.push({ date: dayText(report.day), ...report.results[0] });
        await play.store.due.finish(claim);
      }
      return reports;
    },
  };
}

test('a date is reported once, after its midnight, and one that nobody played is passed over', async () => {
  const { guess, reports } = await school('Europe/London');
  await guess('Ann', '2026-03-29T12:00Z', 'age');
  // The clocks went forward that morning.
  expect(await reports('2026-03-29T22:59:59Z')).toEqual([]);
  expect(await reports('2026-03-29T23:00:05Z')).toMatchObject([{ date: '2026-03-29', answer: 'age' }]);
  expect(await reports('2026-04-02T12:00Z')).toEqual([]);
  await guess('Ann', '2026-04-02T12:00Z');
  expect(await reports('2026-04-09T12:00Z')).toMatchObject([{ date: '2026-04-02', played: 1, solved: 0 }]);
});

test('equals share a rank, a hint wins none, and a hidden player is not even counted', async () => {
  const { guess, reports, hangman, store } = await school();
  await guess('Ben', '2026-03-01T09:00Z', 'o', 'age');
  await guess('Dev', '2026-03-01T10:00Z', 'a', 'g', 'e');
  await guess('Ann', '2026-03-01T11:00Z', 'age');
  await guess('Cleo', '2026-03-01T12:00Z', 'age');
  await guess('Eve', '2026-03-01T12:00Z', 'i', 'o', 'u');
  await hangman.hint(caller('Fay'), (await hangman.start(caller('Fay'), DAILY)).game.id);
  await guess('Fay', '2026-03-01T12:01Z', 'age');
  await store.players.setHidden('cleo', true);
  const [{ played, solved, winners }] = await reports('2026-03-02T00:01Z');
  expect({ played, solved }).toEqual({ played: 5, solved: 4 });
  expect(winners.map(({ rank, name, value }) => `${rank} ${name} ${value}`)).toEqual([
    '1 Dev 0',
    '1 Ann 0',
    '3 Ben 2',
  ]);
});

test('a move west puts the report off until the new midnight', async () => {
  const { guess, reports, change } = await school();
  await guess('Ann', '2026-03-01T12:00Z', 'age');
  await change('2026-03-01T13:00Z', { timeZone: 'America/New_York' });
  expect(await reports('2026-03-02T04:59Z')).toEqual([]);
  expect(await reports('2026-03-02T05:01Z')).toMatchObject([{ date: '2026-03-01' }]);
});

test.for([
  ['at once if everyone has finished', ['age'], '2026-03-01T16:01Z'],
  ['only when the games that are open have run out', ['a'], '2026-03-02T00:01Z'],
] as const)('a move east, into the next date, reports %s', async ([, guesses, due]) => {
  const { guess, reports, change } = await school();
  await guess('Ann', '2026-03-01T12:00Z', ...guesses);
  await change('2026-03-01T16:00Z', { timeZone: 'Asia/Tokyo' });
  for (const at of ['2026-03-01T16:01Z', '2026-03-01T23:59Z', '2026-03-02T00:01Z'])
    expect(await reports(at), at).toHaveLength(at === due ? 1 : 0);
});

test('a date that a move west brings back cannot be played once its answers are out, nor is it reported again', async () => {
  const { guess, reports, change } = await school();
  await guess('Ann', '2026-03-01T12:00Z', 'age');
  expect(await reports('2026-03-02T00:01Z')).toHaveLength(1);
  await change('2026-03-02T01:00Z', { timeZone: 'America/New_York' });
  await expect(guess('Ben', '2026-03-02T02:00Z')).rejects.toThrow('answers were already posted');
  await guess('Ben', '2026-03-02T05:00Z', 'age');
  expect(await reports('2026-03-03T06:00Z')).toMatchObject([{ date: '2026-03-02' }]);
});

test('nothing is reported while it is off, and it can be turned on again', async () => {
  const { guess, reports, change } = await school();
  await guess('Ann', '2026-03-01T12:00Z', 'age');
  await change('2026-03-01T13:00Z', { dailyChannelId: null });
  expect(await reports('2026-03-02T12:00Z')).toEqual([]);
  await guess('Ann', '2026-03-02T12:00Z', 'age');
  for (const dailyChannelId of ['general', 'games']) await change('2026-03-02T13:00Z', { dailyChannelId });
  expect(await reports('2026-03-03T12:00Z')).toMatchObject([{ date: '2026-03-02' }]);
});

test('a date with more players than a statement has parameters is reported whole', async () => {
  const { reports, hangman, store } = await school();
  await hangman.start(caller('Ann'), DAILY);
  const { game } = await hangman.guess(caller('Ann'), 'age', DAILY);
  const copy = (id: string) => store.games.create({ ...game, id, slot: id, owner: { id, name: id } });
  for (let first = 0; first < 1200; first += 100)
    await Promise.all(Array.from({ length: 100 }, (_, n) => copy(String(first + n))));
  await store.players.setHidden('1199', true);
  expect(await reports('2026-03-02T00:01Z')).toMatchObject([{ played: 1200 }]);
});
