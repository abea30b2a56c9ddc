import { movesOf } from '../game/entries.js';
import type { Game } from '../game/game.js';
import type { GameTypes, Ruleset } from '../game/ruleset.js';
import { hangman } from '../hangman/game.js';
import { termOf } from '../hangman/setup.js';
import type { Phrase, Value } from '../language/phrase.js';
import { emojiOf } from '../mastermind/code.js';
import { mastermind } from '../mastermind/game.js';
import {
  answerOf,
  feedback,
  type Quadratic,
  quadratic,
  type Slip,
  slipName,
  solution,
} from '../questions/game.js';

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
  /** What went wrong at the end of a game that was lost. It does not give the answer away. */
  readonly remark?: (game: Game<T>) => Phrase | undefined;
  /** The names of the slips that were made in a game. */
  readonly slips?: (game: Game<T>) => Phrase[];
}

/** A stored setup always goes back to the kind that drew it, so its own type can be forgotten here. */
const puzzle = <T extends GameTypes>(kind: Puzzle<T>): Puzzle => kind as unknown as Puzzle;

const slipsIn = ({ setup, log }: Game<Quadratic>): Slip[] =>
  quadratic.replay(setup, movesOf(log)).tries.flatMap(({ slip }) => slip ?? []);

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
    remark: (game) => slipsIn(game).map(feedback).at(-1),
    slips: (game) => slipsIn(game).map(slipName),
  }),
};
export type PuzzleKind = keyof typeof PUZZLES;
export const PUZZLE_KINDS = Object.keys(PUZZLES) as PuzzleKind[];
