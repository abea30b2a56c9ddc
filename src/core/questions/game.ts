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
  const { doubt } = readAnswer(question, text);
  if (doubt) throw new Mistake(doubt);
  return { answer: text.trim() };
}

/** How an answer that `parseAnswer` took was understood: "x = 1 − √2, x = 1 + √2". */
export function readAs(question: Question, answer: string): string {
  const name = question.topic === 'discriminant' ? 'b² − 4ac' : (question.unknown ?? 'x');
  const values = readAnswer(question, answer).values?.map((given) => `${name} = ${givenText(given)}`);
  return values?.join(', ') || answer;
}

/** A stored answer was marked when it came, so it is marked now too, though it might no longer be taken. */
function slipOf(question: Question, answer: string): Slip | undefined {
  const { values } = readAnswer(question, answer);
  return values ? slipIn(question, values) : 'other';
}

function replay(question: Question, moves: readonly Played<Move>[]): QuadraticBoard {
  // A try that has another after it was marked wrong, whatever this release would make of it.
  const tries = moves.map(({ move }, at) => ({
    ...move,
    slip: slipOf(question, move.answer) ?? (at < moves.length - 1 ? 'other' : undefined),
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

const givesAway = (question: Question, guess: string): boolean => slipOf(question, guess) === undefined;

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
