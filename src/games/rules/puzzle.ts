import type { Phrase, Value } from '../../language/phrase.js';
import type { Random } from '../../random.js';
import type { GameTypes, Ruleset } from './ruleset.js';

/** Where a challenge's puzzles came from. Each key is an option of `/challenge start`. */
export interface PuzzleSource {
  readonly deck?: string | undefined;
  readonly topic?: string | undefined;
  /** The name of a file of questions. */
  readonly file?: string | undefined;
}

/** What a challenge needs to know of a kind of game. */
export interface Puzzle<T extends GameTypes = GameTypes> {
  readonly rules: Ruleset<T>;
  /** How many rounds a challenge has unless told. */
  readonly rounds: number;
  /** The sources that it takes, and the one that it has unless told. */
  readonly sources?: readonly (keyof PuzzleSource)[];
  readonly usualSource?: PuzzleSource;
  /** What a challenge's card says of its source. */
  readonly describe?: (source: PuzzleSource) => Phrase | undefined;
  /** Draws a pupil's next puzzle, in a game where homework differs from pupil to pupil. */
  readonly drawNext?: (source: PuzzleSource, earlier: readonly T['setup'][], random: Random) => T['setup'];
  /** What the player was asked, if that differs from puzzle to puzzle. */
  readonly question?: (setup: T['setup']) => string;
  readonly answer: (setup: T['setup']) => Value;
  /** What results call a puzzle, in a game where its number says too little. It may give the answer away. */
  readonly name?: (setup: T['setup']) => string;
  /** How a teacher would reach the answer. */
  readonly working?: (setup: T['setup']) => readonly Phrase[];
  /** What to tell a player who made a slip. It does not give the answer away. */
  readonly feedback?: (slip: string) => Phrase;
  /** A few words for a slip, for a teacher. */
  readonly slipName?: (slip: string) => Phrase;
}
