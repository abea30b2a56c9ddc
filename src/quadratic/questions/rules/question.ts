import type { Equation } from '../../rules/equation.js';
import { exerciseOf } from '../../rules/school/methods.js';
import type { Exercise } from '../../rules/school/steps.js';
import { equationText, typeset } from '../../rules/sentences.js';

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

const MAX_WRITTEN_LENGTH = 80;

/** An equation with every term on the left, as it is printed. */
export const standardForm = (equation: Equation): string => typeset(equationText(equation));

/** What reads as print does, with no `*`, no LaTeX and no `1/2x`, which a pupil could take two ways. */
const PRINTABLE = /^(?!.*\/ ?\d+ ?[\p{L}(])[\p{L}\d .,+−/()²]+=[\p{L}\d .,+−/()²]+$/u;

/** An equation as its teacher set it, since `(x − 1)² = 4` is another exercise than its standard form. */
export function asSet(equation: Equation): string {
  const [standard, written] = [standardForm(equation), typeset(equation.written ?? '')];
  const differs = written.replaceAll(' ', '') !== standard.replaceAll(' ', '');
  return differs && written.length <= MAX_WRITTEN_LENGTH && PRINTABLE.test(written) ? written : standard;
}

/** A question's equation, ready to be worked. Only what can be worked is ever made a question. */
export function exerciseIn(question: Question): Exercise {
  const exercise = exerciseOf(question);
  if ('code' in exercise) throw new RangeError(`${question.equation} is no question: ${exercise.code}.`);
  return exercise;
}
