import type { Lexicon } from '../core/hangman/word-list.js';
import type { Store } from '../store/store.js';
import { Boards } from './boards.js';
import { HangmanTable } from './hangman.js';
import { MastermindTable } from './mastermind.js';
import { Privacy } from './privacy.js';
import { Servers } from './servers.js';

/** Every use case. */
export interface Play {
  readonly mastermind: MastermindTable;
  readonly hangman: HangmanTable;
  readonly boards: Boards;
  readonly servers: Servers;
  readonly privacy: Privacy;
}

/** Sets the use cases up on a store. */
export function createPlay(store: Store, lexicon: Lexicon): Play {
  const boards = new Boards(store);
  return {
    mastermind: new MastermindTable(store),
    hangman: new HangmanTable(store, lexicon),
    boards,
    servers: new Servers(store, boards),
    privacy: new Privacy(store),
  };
}
