import type { Played } from '../game/entries.js';
import type { Board, Ruleset } from '../game/ruleset.js';
import { Mistake } from '../mistake.js';
import { givenText, readAnswer } from './answer.js';
import { slipIn } from './marking.js';
import type { Question } from './question.js';
import type { Slip } from './slips.js';

export { howToAnswer, MAX_ANSWER_LENGTH } from './answer.js';
export { feedback, type Slip, slipName } from './slips.js';
export { answerOf, prompt, solution } from './solution.js';

/** How many answers to a question are marked. */
export const TRIES = 2;

/** An answer as it was typed. */
export interface Move {
  readonly answer: string;
}

/** An answer and what was wrong with it, if anything was. */
export interface Try extends Move {
  readonly slip: Slip | undefined;
}

export interface QuadraticBoard extends Board {
  readonly tries: readonly Try[];
}

export interface Quadratic {
  readonly setup: Question;
  readonly move: Move;
  readonly board: QuadraticBoard;
}

/** An answer as a move. One that cannot be read, or reads two ways, is a `Mistake` and so costs no try. */
export function parseAnswer(question: Question, text: string): Move {
  readAnswer(question, text);
  return { answer: text.trim() };
}

/** How an answer that `parseAnswer` took was understood: "x = 1 − √2, x = 1 + √2". */
export function readAs(question: Question, answer: string): string {
  const name = question.topic === 'discriminant' ? 'b² − 4ac' : (question.unknown ?? 'x');
  const values = readAnswer(question, answer).map((given) => `${name} = ${givenText(given)}`);
  return values.join(', ') || answer;
}

function replay(question: Question, moves: readonly Played<Move>[]): QuadraticBoard {
  const tries = moves.map(({ move }) => ({
    ...move,
    slip: slipIn(question, readAnswer(question, move.answer)),
  }));
  const isSolved = tries.some(({ slip }) => slip === undefined);
  return {
    outcome: isSolved ? 'won' : tries.length < TRIES ? 'open' : 'lost',
    turns: tries.length,
    score: 0,
    unranked: undefined,
    tries,
  };
}

function givesAway(question: Question, guess: string): boolean {
  try {
    return slipIn(question, readAnswer(question, guess)) === undefined;
  } catch (error) {
    if (error instanceof Mistake) return false;
    throw error;
  }
}

export const quadratic: Ruleset<Quadratic> = {
  id: 'quadratic',
  title: 'question-title',
  startWith: '/challenge start game:quadratic',
  measures: ['wins'],
  fewestTurns: true,
  modes: [],
  replay,
  givesAway,
};
