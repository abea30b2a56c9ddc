import { phrase, type Phrase } from '../../../language/phrase.js';
import { abs, floorSqrt, gcd } from '../rational.js';
import { factorText, numberText, quadraticTerms, termsText } from './notation.js';
import { discriminantOf, type Simplest } from './simplest.js';
import { conclusion, type Exercise, simplifying } from './steps.js';

/** Whether a quadratic is a product of two factors with whole numbers in them. */
export function factorises(whole: Simplest): boolean {
  const discriminant = discriminantOf(whole);
  return discriminant >= 0n && floorSqrt(discriminant) ** 2n === discriminant;
}

/** What to look for: two numbers whose product is ac and whose sum is b. */
const wanted = ([a, b, c]: Simplest): { product: string | Phrase; sum: string } => ({
  product:
    a === 1n
      ? numberText(c)
      : phrase('school-product', { a: numberText(a), c: factorText(c), result: numberText(a * c) }),
  sum: numberText(b),
});

function whyNot(whole: Simplest): Phrase[] {
  const discriminant = discriminantOf(whole);
  return [
    phrase('school-no-two-numbers', wanted(whole)),
    phrase(discriminant < 0n ? 'school-no-factors-negative' : 'school-no-factors-surd', {
      discriminant: numberText(discriminant),
    }),
  ];
}

/** The steps to the two factors, and those factors without their brackets. */
function findFactors({ whole, x }: Exercise): { steps: Phrase[]; factors: string[] } {
  const [a, b, c] = whole;
  const linear = (p: bigint, q: bigint): string => termsText([p, x], [q, '']);
  if (c === 0n) {
    const result = `${x}(${linear(a, b)}) = 0`;
    return b === 0n
      ? { steps: [], factors: [x] }
      : { steps: [phrase('school-common-factor', { factor: x, result })], factors: [x, linear(a, b)] };
  }

  // ax² + mx + nx + c = px(rx + s) + q(rx + s). With m the smaller, the factors come in the order of their roots.
  const root = floorSqrt(discriminantOf(whole));
  const [m, n] = [(b - root) / 2n, (b + root) / 2n];
  const p = gcd(a, m);
  const [r, s] = [a / p, m / p];
  const q = n / r;
  const [outer, common] = [linear(p, q), linear(r, s)];
  const factors = root === 0n ? [common] : [outer, common];
  const result = root === 0n ? `(${common})² = 0` : `(${outer})(${common}) = 0`;
  if (b === 0n) return { steps: [phrase('school-two-squares', { result })], factors };

  const found = (...numbers: bigint[]): Phrase =>
    phrase('school-two-numbers', { ...wanted(whole), numbers: numbers.map(numberText) });
  if (a === 1n) return { steps: [found(n, m), phrase('school-brackets', { result })], factors };
  const [first, , last] = quadraticTerms(whole, x);
  // The second pair keeps its 1, as in + 1(x + 3), so that the pupil sees where the other factor comes from.
  const pairs = `${termsText([p, x])}(${common}) ${q < 0n ? '−' : '+'} ${abs(q)}(${common}) = 0`;
  const steps = [
    found(m, n),
    phrase('school-split', { result: `${termsText(first, [m, x], [n, x], last)} = 0` }),
    phrase('school-pairs', { result: pairs }),
    phrase('school-common-factor', { factor: `(${common})`, result }),
  ];
  return { steps, factors };
}

/** Solves by factorising, or says why that cannot be done. */
export function factorise(exercise: Exercise): Phrase[] {
  if (!factorises(exercise.whole)) return [...simplifying(exercise), ...whyNot(exercise.whole)];
  const { steps, factors } = findFactors(exercise);
  return [
    ...simplifying(exercise),
    ...steps,
    phrase('school-zero-factor', { equations: factors.map((factor) => `${factor} = 0`) }),
    conclusion(exercise),
  ];
}
