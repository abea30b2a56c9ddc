import { phrase, type Phrase } from '../language/phrase.js';
import { type Equation, toRational } from '../quadratic/equation.js';
import { completeSquare } from './complete-square.js';
import { factorise } from './factorise.js';
import { useFormula } from './formula.js';
import { MAX_COEFFICIENT, simplest } from './simplest.js';
import type { Exercise } from './steps.js';

const STEPS = { factorise, 'complete-square': completeSquare, formula: useFormula };

/** A way to solve a quadratic by hand. Its name is a value of `--method`, and stands in buttons. */
export type Method = keyof typeof STEPS;

/** An equation as an exercise, or why it cannot be one. */
export function exerciseOf(equation: Equation): Exercise | Phrase {
  if (toRational(equation.a).n === 0n) return phrase('school-not-quadratic');
  const whole = simplest(equation);
  return whole
    ? { equation, whole, x: equation.unknown ?? 'x' }
    : phrase('school-too-large', { limit: MAX_COEFFICIENT });
}

/** The lines that a teacher would write under an equation, or why the method does not serve. */
export function stepsBy(method: Method, equation: Equation): Phrase[] {
  const exercise = exerciseOf(equation);
  return 'code' in exercise ? [exercise] : STEPS[method](exercise);
}
