import { phrase, type Phrase } from '../../../language/phrase.js';
import { type Equation, type Inequality, toRational } from '../equation.js';
import { isInequality, solutionSet } from '../inequality.js';
import type { IntervalStyle } from '../intervals.js';
import { leftSide, typeset } from '../sentences.js';
import { completeSquare } from './complete-square.js';
import { factorise } from './factorise.js';
import { useFormula } from './formula.js';
import { surdText } from './notation.js';
import { usePQ } from './p-q.js';
import { MAX_COEFFICIENT, rootPair, simplest, valuesOf } from './simplest.js';
import type { Exercise } from './steps.js';
import { isReal } from './surd.js';

const STEPS = { factorise, 'complete-square': completeSquare, formula: useFormula, 'p-q': usePQ };

const SKETCHES = {
  two: 'school-sketch-crosses',
  one: 'school-sketch-touches',
  none: 'school-sketch-misses',
} as const;

/** A way to solve a quadratic by hand. Its name stands in buttons and in `--method`. */
export type Method = keyof typeof STEPS;

/** Whether some text names a method. */
export const isMethod = (name: string): name is Method => Object.hasOwn(STEPS, name);

/** An equation as an exercise, or why it cannot be one. */
export function exerciseOf(equation: Equation): Exercise | Phrase {
  if (toRational(equation.a).n === 0n) return phrase('school-not-quadratic');
  const whole = simplest(equation);
  return whole
    ? { equation, whole, x: equation.unknown ?? 'x' }
    : phrase('school-too-large', { limit: MAX_COEFFICIENT });
}

/** Puts the steps that find the roots between those that solve an inequality from a sketch of its parabola. */
function bySketch(
  inequality: Inequality,
  { whole, x }: Exercise,
  toRoots: readonly Phrase[],
  intervals?: IntervalStyle,
): Phrase[] {
  const roots = valuesOf(rootPair(whole)).filter(isReal);
  const kind = roots.length === 2 ? 'two' : roots.length === 1 ? 'one' : 'none';
  const left = typeset(leftSide(inequality));
  const curve = `${x === 'y' ? 'f(y)' : 'y'} = ${left}`;
  return [
    phrase('school-boundary', { result: `${left} = 0` }),
    ...toRoots,
    phrase(SKETCHES[kind], { curve, opens: toRational(inequality.a).n > 0n ? 'up' : 'down' }),
    phrase('school-answer', { roots: solutionSet(inequality, kind, roots.map(surdText), intervals) }),
  ];
}

/** The lines that a teacher would write under an equation or an inequality, or why the method does not serve. */
export function stepsBy(method: Method, equation: Equation, intervals?: IntervalStyle): Phrase[] {
  const exercise = exerciseOf(equation);
  if ('code' in exercise) return [exercise];
  const steps = STEPS[method](exercise);
  return isInequality(equation) ? bySketch(equation, exercise, steps, intervals) : steps;
}
