import { phrase, type Phrase } from '../../../language/phrase.js';
import { factorText, numberText, surdText } from './notation.js';
import { discriminantOf, type Simplest } from './simplest.js';
import { conclusion, type Exercise, simplifying } from './steps.js';
import { squareRoot } from './surd.js';

/** How many roots there are, by the number under the square root. */
export const rootCount = (radicand: bigint): Phrase =>
  phrase('school-root-count', { sign: radicand > 0n ? 'positive' : radicand < 0n ? 'negative' : 'nought' });

/** Reads off a, b and c, works out the discriminant, and says how many roots that means. */
export function discriminantSteps(whole: Simplest): Phrase[] {
  const [a, b, c] = whole;
  const discriminant = discriminantOf(whole);
  const result = phrase('school-discriminant-sum', {
    a: factorText(a),
    b: factorText(b),
    c: factorText(c),
    equals: `= ${numberText(discriminant)}`,
  });
  return [
    phrase('school-coefficients', { a: numberText(a), b: numberText(b), c: numberText(c) }),
    phrase('school-discriminant', { result }),
    rootCount(discriminant),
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
    steps.push(phrase('school-formula', { formula: phrase('school-the-formula'), result: withRoot(root) }));
    if (simplified !== root) steps.push(phrase('school-simplify-root', { result: withRoot(simplified) }));
  }
  return [...steps, conclusion(exercise)];
}
