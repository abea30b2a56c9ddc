import { phrase, type Phrase } from '../../../language/phrase.js';
import { ratio } from '../rational.js';
import { rootCount } from './formula.js';
import { factorText, numberText, surdText } from './notation.js';
import { discriminantOf, rootPair } from './simplest.js';
import { conclusion, type Exercise, toLeadingOne } from './steps.js';

/** Solves x² + px + q = 0 by the formula x = −p/2 ± √((p/2)² − q). */
export function usePQ(exercise: Exercise): Phrase[] {
  const { whole, x } = exercise;
  const [a, b, c] = whole;
  const [p, q, half] = [ratio(b, a), ratio(c, a), ratio(b, 2n * a)];
  const radicand = ratio(discriminantOf(whole), 4n * a * a);
  const steps = [
    ...toLeadingOne(exercise),
    phrase('school-p-and-q', { x, p: numberText(p), q: numberText(q) }),
    phrase('school-under-root', {
      result: `(p/2)² − q = ${factorText(half)}² − ${factorText(q)} = ${numberText(radicand)}`,
    }),
    rootCount(radicand.n),
  ];
  if (radicand.n >= 0n) {
    const { centre, offset } = rootPair(whole);
    const withRoot = (root: string): string => `${x} = ${surdText(centre)} ± ${root}`;
    const [root, simplified] = [`√${factorText(radicand)}`, surdText(offset)];
    steps.push(phrase('school-p-q-formula', { result: withRoot(root) }));
    if (simplified !== root) steps.push(phrase('school-simplify-root', { result: withRoot(simplified) }));
  }
  return [...steps, conclusion(exercise)];
}
