// Exact arithmetic on numbers such as (1 + √5)/2 and 3 − 2i.
import { abs, gcd, over, plus, ratio, type Rational, reduced, times } from '../rational.js';

/**
 * A sum of multiples of square roots. Each key is a whole number with no square factor: 1 for the rational
 * part, and negative for an imaginary one. No multiple is 0 and each is in lowest terms, so equal numbers look alike.
 */
export type Surd = ReadonlyMap<bigint, Rational>;

/** The largest number whose square root may be taken. Simplifying one takes steps up to its cube root. */
export const MAX_RADICAND = 10n ** 12n;

function collected(terms: Iterable<readonly [bigint, Rational]>): Surd {
  const sums = new Map<bigint, Rational>();
  for (const [radicand, multiple] of terms) {
    const earlier = sums.get(radicand);
    const total = earlier ? plus(earlier, multiple) : multiple;
    if (total.n === 0n) sums.delete(radicand);
    else sums.set(radicand, reduced(total));
  }
  return sums;
}

/** A whole number or a fraction as a surd. */
export const surd = (value: Rational | bigint): Surd =>
  collected([[1n, typeof value === 'bigint' ? ratio(value) : value]]);

/** The value of a surd with no square root in it, and otherwise undefined. */
export const rationalOf = (x: Surd): Rational | undefined =>
  x.size === 0 ? ratio(0n) : x.size === 1 ? x.get(1n) : undefined;

/** Whether a number has no imaginary part. */
export const isReal = (x: Surd): boolean => [...x.keys()].every((radicand) => radicand > 0n);

/** x + y */
export const sum = (x: Surd, y: Surd): Surd => collected([...x, ...y]);

/** x × `factor` */
export const scaled = (x: Surd, factor: Rational): Surd =>
  collected([...x].map(([radicand, multiple]) => [radicand, times(multiple, factor)]));

/** −x */
export const negated = (x: Surd): Surd => scaled(x, ratio(-1n));

/** x − y */
export const difference = (x: Surd, y: Surd): Surd => sum(x, negated(y));

/** Whether two numbers are exactly equal. */
export const equal = (x: Surd, y: Surd): boolean =>
  x.size === y.size &&
  [...x].every(([radicand, { n, d }]) => y.get(radicand)?.n === n && y.get(radicand)?.d === d);

/** x × y */
export const product = (x: Surd, y: Surd): Surd =>
  collected(
    [...x].flatMap(([p, one]) =>
      [...y].map(([q, other]): [bigint, Rational] => {
        const common = gcd(p, q) * (p < 0n && q < 0n ? -1n : 1n);
        return [(p * q) / (common * common), times(times(one, other), ratio(common))];
      }),
    ),
  );

/** 1/x, by its conjugate. Undefined for 0 and for a sum of more than two terms. */
export function reciprocal(x: Surd): Surd | undefined {
  const terms = [...x];
  const conjugate = difference(new Map(terms.slice(0, 1)), new Map(terms.slice(1)));
  const norm = rationalOf(product(x, conjugate));
  return norm && norm.n !== 0n ? scaled(conjugate, over(ratio(1n), norm)) : undefined;
}

/** The square root of a whole number within `MAX_RADICAND` of 0, with as much outside the root as will go. */
export function squareRoot(square: bigint): Surd {
  let [outside, inside, rest] = [1, square < 0n ? -1 : 1, Number(abs(square))];
  for (let factor = 2; factor * factor * factor <= rest; factor++) {
    // Beyond 32 bits, a division is several times quicker than a remainder.
    if (!Number.isInteger(rest / factor)) continue;
    for (; rest % (factor * factor) === 0; rest /= factor * factor) outside *= factor;
    if (rest % factor === 0) [inside, rest] = [inside * factor, rest / factor];
  }
  // What is left has two prime factors at most, so it is a square or has no square factor.
  if (Number.isInteger(Math.sqrt(rest))) outside *= Math.sqrt(rest);
  else inside *= rest;
  return collected([[BigInt(inside), ratio(BigInt(outside))]]);
}

/** Whether a real number of two terms at most is above 0. The term with the larger square decides. */
export function isPositive(x: Surd): boolean {
  const signedSquares = [...x].map(([radicand, { n, d }]) => ratio(n * abs(n) * radicand, d * d));
  return signedSquares.reduce(plus, ratio(0n)).n > 0n;
}
