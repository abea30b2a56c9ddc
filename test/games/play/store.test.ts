import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseLocation } from '../../../src/database/location.js';
import { inSession } from '../../../src/database/session.js';
import { freshSqlite } from '../../support/database.js';
import { caller, openPlay } from '../../support/playing.js';
import { scratchFile } from '../../support/scratch.js';
import { storedGames } from '../../support/stored.js';

async function withGame(url?: string) {
  const play = await openPlay(url);
  return { ...play, game: (await play.hangman.start(caller('Ann'), { mode: 'daily' })).game };
}

test('a game reads back as it was written, by its id and by its slot', async () => {
  const { store, game } = await withGame();
  expect(await store.games.find('hangman', game.id)).toEqual(game);
  expect(
    await store.games.around({
      player: { ...game, userId: 'ann' },
      attemptsSince: 0,
      hosted: false,
      slots: [game.slot, 'another'].map((slot) => ({ slot, since: 0 })),
    }),
  ).toEqual([game]);
  expect(await store.games.find('mastermind', game.id)).toBeUndefined();
});

test('of several writers who read one version, one succeeds', async () => {
  const { store, game, url } = await withGame();
  const stores = [store, store, (await openPlay(url)).store];
  const written = await Promise.all(
    stores.map(({ games }, score) => games.update({ ...game, version: 2, score })),
  );
  expect(written.filter(Boolean)).toHaveLength(1);
  expect((await store.games.find('hangman', game.id)).score).toBe(written.indexOf(true));
});

test('a number in a slot is taken once', async () => {
  const { store, game } = await withGame();
  expect(await store.games.create({ ...game, id: 'rival' })).toBe(false);
  expect(await store.games.create({ ...game, id: 'next', number: game.number + 1 })).toBe(true);
});

test('players who draw a daily at once all get the one that was stored', async () => {
  const { store } = await openPlay();
  const key = { day: 1, serverId: 'school', kind: 'hangman' };
  const setups = await Promise.all([1, 2, 3].map((drawn) => store.games.dailySetup(key, async () => drawn)));
  expect(new Set(setups).size).toBe(1);
});

test('a write that met a lock on SQLite, and every write after it, is really committed', async () => {
  const { store, game, url } = await withGame(freshSqlite());
  await inSession(parseLocation(url), async (session) => {
    await session.begin();
    await expect(store.games.update({ ...game, version: 2 })).rejects.toThrow();
  });
  expect(await store.games.create({ ...game, id: 'next', number: game.number + 1 })).toBe(true);
  expect((await storedGames(url)).map(({ version }) => version)).toEqual([1, 1]);
});

test.runIf(process.platform === 'linux')('moves on SQLite open no further files', async () => {
  const { mastermind } = await withGame(freshSqlite());
  const before = readdirSync('/proc/self/fd').length;
  for (let move = 0; move < 200; move++) await mastermind.guess(caller('Ann'), 'RGBY');
  expect(readdirSync('/proc/self/fd').length).toBeLessThanOrEqual(before);
});

test('writes that share a commit fail or succeed each on its own, and are stored once they are reported', async () => {
  const { store, game, url } = await withGame();
  const numbers = [1, 0, 2, 2, 3].map((offset) => game.number + offset);
  const created = await Promise.all(
    numbers.map((number, index) => store.games.create({ ...game, id: `${index}`, number })),
  );
  expect(numbers.filter((_, index) => created[index]).map((number) => number - game.number)).toEqual([
    1, 2, 3,
  ]);
  expect(await storedGames(url)).toHaveLength(4);
});

test('after a clean stop, a copy of the SQLite file alone has everything', async () => {
  const { store, url } = await withGame(freshSqlite());
  await store.close();
  const copy = scratchFile('copy.db', readFileSync(parseLocation(url).path));
  expect(await storedGames(`file:${copy}`)).toHaveLength(1);
});
