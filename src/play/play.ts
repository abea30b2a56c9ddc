import type { Lexicon } from '../core/hangman/word-list.js';
import type { Store } from '../store/store.js';
import { Decks } from './decks.js';
import { HangmanGames } from './hangman.js';
import { Leaderboards } from './leaderboards.js';
import { MastermindGames } from './mastermind.js';
import { Privacy } from './privacy.js';
import { Records } from './records.js';
import { Servers } from './servers.js';

/** Every use case. */
export interface Play {
  readonly mastermind: MastermindGames;
  readonly hangman: HangmanGames;
  readonly decks: Decks;
  readonly leaderboards: Leaderboards;
  readonly records: Records;
  readonly servers: Servers;
  readonly privacy: Privacy;
}

/** Sets the use cases up on a store. */
export function createPlay(store: Store, lexicon: Lexicon): Play {
  const leaderboards = new Leaderboards(store);
  const decks = new Decks(store);
  return {
    mastermind: new MastermindGames(store),
    hangman: new HangmanGames(store, lexicon, decks),
    decks,
    leaderboards,
    records: new Records(store),
    servers: new Servers(store, leaderboards),
    privacy: new Privacy(store),
  };
}
