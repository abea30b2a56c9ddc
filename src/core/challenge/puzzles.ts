import type { GameTypes, Ruleset } from '../game/ruleset.js';
import { hangman } from '../hangman/game.js';
import { termOf } from '../hangman/setup.js';
import type { Phrase, Value } from '../language/phrase.js';
import { emojiOf } from '../mastermind/code.js';
import { mastermind } from '../mastermind/game.js';
import { answerOf, feedback, quadratic, type Slip, slipName, solution } from '../questions/game.js';

/** What a challenge needs to know of a kind of game. */
export interface Puzzle<T extends GameTypes = GameTypes> {
  readonly rules: Ruleset<T>;
  /** How many rounds a challenge has unless told. */
  readonly rounds: number;
  /** What the player was asked, if that differs from puzzle to puzzle. */
  readonly question?: (setup: T['setup']) => string;
  readonly answer: (setup: T['setup']) => Value;
  /** How a teacher would reach the answer. */
  readonly working?: (setup: T['setup']) => readonly Phrase[];
  /** What to tell a player who made a slip. It does not give the answer away. */
  readonly feedback?: (slip: string) => Phrase;
  /** A few words for a slip, for a teacher. */
  readonly slipName?: (slip: string) => Phrase;
}

/** A stored setup always goes back to the kind that drew it, so its own type can be forgotten here. */
const puzzle = <T extends GameTypes>(kind: Puzzle<T>): Puzzle => kind as unknown as Puzzle;

/** The games that a challenge can be played in. */
export const PUZZLES = {
  mastermind: puzzle({
    rules: mastermind,
    rounds: 3,
    answer: ({ secret }) => `${emojiOf(secret)} ${secret}`,
  }),
  hangman: puzzle({ rules: hangman, rounds: 5, answer: termOf }),
  quadratic: puzzle({
    rules: quadratic,
    rounds: 5,
    question: ({ equation }) => equation,
    answer: answerOf,
    working: solution,
    feedback: (slip) => feedback(slip as Slip),
    slipName: (slip) => slipName(slip as Slip),
  }),
};
export type PuzzleKind = keyof typeof PUZZLES;
export const PUZZLE_KINDS = Object.keys(PUZZLES) as PuzzleKind[];
