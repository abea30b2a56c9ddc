import { phrase, type Phrase } from '../../../language/phrase.js';
import { factorText, numberText, surdText } from './notation.js';
import { discriminantOf, type Simplest } from './simplest.js';
import { conclusion, type Exercise, simplifying } from './steps.js';
import { squareRoot } from './surd.js';

/** Reads off a, b and c, works out the discriminant, and says how many roots that means. */
export function discriminantSteps(whole: Simplest): Phrase[] {
  const [a, b, c] = whole;
  const discriminant = discriminantOf(whole);
  const substituted = `${factorText(b)}² − 4 × ${factorText(a)} × ${factorText(c)}`;
  return [
    phrase('school-coefficients', { a: numberText(a), b: numberText(b), c: numberText(c) }),
    phrase('school-discriminant', { result: `b² − 4ac = ${substituted} = ${numberText(discriminant)}` }),
    phrase('school-root-count', {
      sign: discriminant > 0n ? 'positive' : discriminant < 0n ? 'negative' : 'nought',
    }),
  ];
}

/** Solves by the quadratic formula. */
export function useFormula(exercise: Exercise): Phrase[] {
  const { whole, x } = exercise;
  const [a, b] = whole;
  const discriminant = discriminantOf(whole);
  const steps = [...simplifying(exercise), ...discriminantSteps(whole)];
  const withRoot = (root: string): string => `${x} = (${numberText(-b)} ± ${root})/${2n * a}`;
  if (discriminant >= 0n) {
    const [root, simplified] = [`√${discriminant}`, surdText(squareRoot(discriminant))];
    steps.push(phrase('school-formula', { result: withRoot(root) }));
    if (simplified !== root) steps.push(phrase('school-simplify-root', { result: withRoot(simplified) }));
  }
  return [...steps, conclusion(exercise)];
}
