import { expect, test, vi } from 'vitest';
import { caller, openPlay } from '../../support/playing.js';
import { query, storedGames } from '../../support/stored.js';
import { parseHostedWord } from '../../../src/games/hangman/rules/hosted-word.js';

const CHANNEL = { mode: 'channel' } as const;
const at = (name: string, time: string) => caller(name, `2026-03-01T${time}Z`);

test('after two wrong guesses in a row, a player may guess again 30 seconds later', async () => {
  const { hangman } = await openPlay();
  await hangman.start(at('Ann', '12:00:00'), CHANNEL);
  for (const letter of 'xy') await hangman.guess(at('Ben', '12:00:10'), letter, CHANNEL);
  await expect(hangman.guess(at('Ben', '12:00:39'), 'z', CHANNEL)).rejects.toThrow('1 more second.');
  expect((await hangman.guess(at('Ben', '12:00:40'), 'z', CHANNEL)).board.guessesLeft).toBe(3);
  await expect(hangman.guess(at('Ben', '12:00:41'), 'w', CHANNEL)).rejects.toThrow('29 more seconds');
});

test('a guess just after one round’s end is not played in the next, but a later one is', async () => {
  const { hangman } = await openPlay();
  await hangman.start(at('Ann', '12:00:00'), CHANNEL);
  await hangman.guess(at('Ben', '12:00:01'), 'a', {});
  await hangman.guess(at('Ann', '12:00:02'), 'age', {});
  await hangman.start(at('Ann', '12:00:03'), CHANNEL);
  await expect(hangman.guess(at('Ben', '12:00:04'), 'x', {})).rejects.toThrow('Ann has just won');
  expect((await hangman.guess(at('Ben', '12:05:00'), 'x', {})).game).toMatchObject({ number: 2, turns: 1 });
});

test('a guess at yesterday’s daily is not played in today’s, even with the mode named', async () => {
  const { mastermind, url } = await openPlay();
  await mastermind.start(at('Ann', '23:59:00'), { mode: 'daily' });
  const guess = () => mastermind.guess(caller('Ann', '2026-03-02T00:01Z'), 'RGBY', { mode: 'daily' });
  await expect(guess()).rejects.toThrow('date has passed');
  await guess();
  expect((await storedGames(url)).map(({ turns }) => turns)).toEqual([0, 1]);
});

test('300 presses in a round cost two reads each at most, and a write for each new letter', async () => {
  const { hangman, store, url } = await openPlay();
  const letters = [...'abcdefghijklmnopqrst'];
  const { game } = await hangman.hostRound(
    at('Host', '12:00:00'),
    parseHostedWord(`${letters.join('')}z`, () => false),
  );
  const [reads, writes] = [vi.spyOn(store.games, 'around'), vi.spyOn(store.games, 'update')];
  await Promise.all(
    Array.from({ length: 300 }, (_, n) =>
      hangman.guess(at(`P${n}`, '12:00:01'), letters[n % 20], { id: game.id }),
    ),
  );
  expect(await storedGames(url)).toMatchObject([{ turns: 20, version: 21 }]);
  expect(reads.mock.calls.length).toBeLessThanOrEqual(600);
  expect(writes.mock.calls.length).toBeLessThanOrEqual(40);
});

test('a removed server’s data can be erased, and nobody else’s goes with it', async () => {
  const { hangman, servers, store, url } = await openPlay();
  for (const serverId of ['1', '2', null]) {
    const ann = () => caller('Ann', undefined, { serverId });
    await hangman.start(ann(), { mode: 'solo' });
    await hangman.guess(ann(), 'age', {});
    if (serverId) for (const mode of ['daily', 'channel']) await hangman.start(ann(), { mode });
  }
  await servers.change(caller('Ann', undefined, { serverId: '3' }), { timeZone: 'UTC' });
  const { departures } = store;
  for (const [id, time] of [
    ['1', 5],
    ['1', 9],
    ['2', 5],
  ])
    await departures.left(id, new Date(time));
  await departures.joined('2');
  expect((await departures.servers()).map(({ id, leftAt }) => [id, leftAt]).sort()).toEqual([
    ['1', new Date(5)],
    ['2', null],
    ['3', null],
  ]);
  await departures.erase('1');
  const owners = async (table: string, column = 'serverId') =>
    (await query(url, `SELECT DISTINCT "${column}" AS id FROM "${table}" ORDER BY 1`)).map(({ id }) => id);
  expect([
    await owners('Game'),
    await owners('Participant'),
    await owners('DailySecret'),
    await owners('Server', 'id'),
  ]).toEqual([['2', 'dm:ann'], ['2'], ['2'], ['2', '3']]);
});
