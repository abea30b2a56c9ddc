import { randomUUID } from 'node:crypto';
import { onTestFinished } from 'vitest';
import type { Caller } from '../../src/caller.js';
import { createPlay } from '../../src/play.js';
import { openStore } from '../../src/store.js';
import { freshDatabase } from './database.js';
import { hangmanGame } from '../../src/games/hangman/definition.js';
import { mastermindGame } from '../../src/games/mastermind/definition.js';
import { questionGame } from '../../src/quadratic/questions/definition.js';

/** Someone acting at a chosen time. */
export const caller = (name: string, at = '2026-03-01T12:00Z', more: Partial<Caller> = {}) => ({
  requestId: randomUUID(),
  at: new Date(at),
  userId: name.toLowerCase(),
  name,
  serverId: 'school',
  channelId: 'general',
  homeChannelId: more.channelId ?? 'general',
  roleIds: [],
  moderator: false,
  manager: true,
  ...more,
});

/** The use cases on a real database, with "age" as the only Hangman word. They close with the test. */
export async function openPlay(given?: string) {
  const url = given ?? (await freshDatabase());
  const store = await openStore(url);
  onTestFinished(() => store.close());
  const lexicon = {
    list: { cards: [{ term: 'age', clue: '', length: 3 }], language: 'en', notes: [] },
    offends: () => false,
    define: () => undefined,
  };
  const games = { mastermind: mastermindGame, hangman: hangmanGame, quadratic: questionGame };
  const play = createPlay(store, lexicon, Object.values(games));
  const moves = Object.fromEntries(Object.entries(games).map(([kind, game]) => [kind, play.of(game)]));
  return { url, store, ...play, ...moves };
}
