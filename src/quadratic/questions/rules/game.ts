import type { Played } from '../../../games/rules/entries.js';
import type { Board, Ruleset } from '../../../games/rules/ruleset.js';
import { Mistake } from '../../../language/mistake.js';
import { givenText, readAnswer, type Understood } from './answer.js';
import { slipIn } from './marking.js';
import type { Question } from './question.js';
import type { Slip } from './slips.js';

export { howToAnswer, MAX_ANSWER_LENGTH } from './answer.js';
export { feedback, type Slip, slipName } from './slips.js';
export { answerOf, prompt, solution } from './solution.js';

/** How many answers to a question are marked. */
export const TRIES = 2;

/** How a wrong answer was read, such as "x = 1 − √2, x = 1 + √2", and what went wrong in it. */
export interface WrongAnswer {
  readonly read: string;
  readonly slip: Slip;
}

/** An answer as it was typed, with its verdict. That is stored, so a change to the reader never marks an answer anew. */
export interface Move {
  readonly answer: string;
  readonly wrong?: WrongAnswer;
}

export interface QuadraticBoard extends Board {
  readonly wrongAnswers: readonly WrongAnswer[];
}

export interface Quadratic {
  readonly setup: Question;
  readonly move: Move;
  readonly board: QuadraticBoard;
}

/** What the discriminant is called in a stored reading. */
export const DISCRIMINANT = 'b² − 4ac';

/** How an answer is understood. */
export function readAs(
  question: Question,
  answer: string,
  { values }: Understood = readAnswer(question, answer),
): string {
  const name = question.topic === 'discriminant' ? DISCRIMINANT : (question.unknown ?? 'x');
  return values?.map((given) => `${name} = ${givenText(given)}`).join(', ') || answer;
}

/** What went wrong in an answer by its likeliest reading, if anything did. */
export function slipOf(
  question: Question,
  answer: string,
  { values }: Understood = readAnswer(question, answer),
): Slip | undefined {
  return values ? slipIn(question, values) : 'other';
}

/** Marks an answer. One that cannot be read, or reads two ways, is a `Mistake` and so costs no try. */
export function markAnswer(question: Question, text: string): Move {
  const answer = text.trim();
  const reading = readAnswer(question, answer);
  if (reading.doubt) throw new Mistake(reading.doubt);
  const slip = slipOf(question, answer, reading);
  return slip ? { answer, wrong: { read: readAs(question, answer, reading), slip } } : { answer };
}

function replay(_question: Question, moves: readonly Played<Move>[]): QuadraticBoard {
  const wrongAnswers = moves.flatMap(({ move }) => move.wrong ?? []);
  return {
    outcome: wrongAnswers.length < moves.length ? 'won' : moves.length < TRIES ? 'open' : 'lost',
    turns: moves.length,
    score: 0,
    slips: wrongAnswers.map(({ slip }) => slip),
    unranked: undefined,
    wrongAnswers,
  };
}

export const quadratic: Ruleset<Quadratic> = {
  id: 'quadratic',
  title: 'question-title',
  startWith: '/challenge start game:quadratic',
  measures: ['wins'],
  fewestTurns: true,
  modes: [],
  replay,
  givesAway: (question, guess) => slipOf(question, guess) === undefined,
};
