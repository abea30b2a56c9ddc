// What a kind of game, such as Hangman, gives to the code that all games share.
import type { Label } from '../../language/phrase.js';
import type { Played } from './entries.js';
import type { Mode } from './modes.js';

/** What the rules make of a secret and the moves so far. Each game's board adds its own details. */
export interface Board {
  readonly outcome: 'open' | 'won' | 'lost';
  /** How many guesses were made. */
  readonly turns: number;
  readonly score: number;
  /** How well it was won, from 0 to 5, whatever the secret. The league adds points for them; a game may have none. */
  readonly stars?: number;
  /** The ids of those who made a right guess in a round. If a game does not say, every move helps. */
  readonly helpers?: readonly string[];
  /** What went wrong in each move that was marked wrong, if the game names that. Each is one word, which is stored. */
  readonly slips?: readonly string[];
  /** Why these rules or moves keep the game off the leaderboard, if they do. */
  readonly unranked: Label | undefined;
}

/** The types of one kind of game. `setup` and `move` are stored as JSON, so later releases must read them too. */
export interface GameTypes {
  readonly setup: unknown;
  readonly move: unknown;
  readonly board: Board;
}

/** What players can be ordered by. */
export const MEASURES = ['score', 'wins', 'streak'] as const;
export type Measure = (typeof MEASURES)[number];

/** What leaderboards, statistics and messages need to know of a kind of game. */
export interface GameKind {
  /** Its name in the database, and that of its command. */
  readonly id: string;
  readonly title: Label;
  /** What to type to start a game. */
  readonly startWith: string;
  /** What its players are ranked by, the usual one first. */
  readonly measures: readonly [Measure, ...Measure[]];
  /** Whether fewer guesses on average part players with equal wins. */
  readonly fewestTurns: boolean;
  /** What sentences call the secret that a host chooses, if that is no word. */
  readonly secret?: 'code';
}

/** All that is needed to run a kind of game. */
export interface Ruleset<T extends GameTypes> extends GameKind {
  readonly modes: readonly Mode[];
  readonly replay: (setup: T['setup'], moves: readonly Played<T['move']>[]) => T['board'];
  /** Whether someone who read this guess, as it was typed, would have the secret. */
  readonly givesAway: (setup: T['setup'], guess: string) => boolean;
  /** Whether a game holds text that only its player may see, whatever they ask. */
  readonly isPersonal?: (setup: T['setup']) => boolean;
}
