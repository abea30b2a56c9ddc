import type { Equation } from '../quadratic/equation.js';
import { equationText, typeset } from '../quadratic/sentences.js';
import { exerciseOf } from '../school/methods.js';
import type { Exercise } from '../school/steps.js';

/** What a question can practise. The names are stored, and are the choices of the `topic` option. */
export const TOPICS = ['factorising', 'completing-the-square', 'formula', 'discriminant'] as const;

/** One of `TOPICS`. */
export type Topic = (typeof TOPICS)[number];

/** A question is stored as JSON, so later releases must read it too. Its answer is worked out, never stored. */
export interface Question extends Pick<Equation, 'a' | 'b' | 'c' | 'unknown'> {
  /** As the pupil sees it, which may have terms on both sides: "x² + 5x = 14". */
  readonly equation: string;
  /** A question from a teacher's file has none, and may be solved by any method. */
  readonly topic?: Topic;
}

/** An equation with every term on the left, as it is printed. */
export const standardForm = (equation: Equation): string => typeset(equationText(equation));

/** A question's equation, ready to be worked. Only what can be worked is ever made a question. */
export function exerciseIn(question: Question): Exercise {
  const exercise = exerciseOf(question);
  if ('code' in exercise) throw new RangeError(`${question.equation} is no question: ${exercise.code}.`);
  return exercise;
}
