import { type Equation, wholeCoefficients } from '../equation.js';
import { abs, gcd, ratio } from '../rational.js';
import { difference, scaled, squareRoot, sum, surd, type Surd } from './surd.js';

/** Whole coefficients up to this size get exact forms and school methods. */
export const MAX_COEFFICIENT = 100_000;

/** a, b and c as whole numbers with no common factor, and with a not negative. */
export type Simplest = readonly [a: bigint, b: bigint, c: bigint];

/** The simplest coefficients with an equation's roots, or undefined if they are too large to work by hand. */
export function simplest(equation: Equation): Simplest | undefined {
  const [a, b, c] = wholeCoefficients(equation);
  const divisor = (gcd(gcd(a, b), c) || 1n) * (a < 0n ? -1n : 1n);
  const least = [a / divisor, b / divisor, c / divisor] as const;
  return least.every((value) => abs(value) <= MAX_COEFFICIENT) ? least : undefined;
}

/** b² − 4ac */
export const discriminantOf = ([a, b, c]: Simplest): bigint => b * b - 4n * a * c;

/** The roots of a quadratic as `centre` ± `offset`. */
export interface RootPair {
  readonly centre: Surd;
  readonly offset: Surd;
}

/** What the formula gives, where a is not 0. A `discriminant` may be put in place of the true one. */
export function rootPair(coefficients: Simplest, discriminant = discriminantOf(coefficients)): RootPair {
  const [a, b] = coefficients;
  return { centre: surd(ratio(-b, 2n * a)), offset: scaled(squareRoot(discriminant), ratio(1n, 2n * a)) };
}

/** A pair's different values, the smaller first. */
export const valuesOf = ({ centre, offset }: RootPair): Surd[] =>
  offset.size === 0 ? [centre] : [difference(centre, offset), sum(centre, offset)];
