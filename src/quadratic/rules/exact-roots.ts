import { type Equation, type Roots, wholeCoefficients } from './equation.js';
import { abs, bitLength, floorSqrt, nearestDouble, ratio, type Rational } from './rational.js';

/** The nearest double, or NaN for a number that would round to infinity, or to 0 without being 0. */
function inRange(value: Rational): number {
  const double = nearestDouble(value);
  return Number.isFinite(double) && (double !== 0 || value.n === 0n) ? double : NaN;
}

/**
 * Rounds values that rise or fall with the square root of `square`. It closes in on the root from both sides
 * until the two give the same doubles. An irrational value is never a tie, so that always happens.
 */
function withSqrt(square: bigint, values: (root: Rational) => Rational[]): number[] {
  for (let bits = Math.max(1, 72 - (bitLength(square) >> 1)); ; bits = 2 * bits + 64) {
    const unit = 1n << BigInt(bits);
    const scaled = square * unit * unit;
    const root = floorSqrt(scaled);
    const below = values(ratio(root, unit)).map(inRange);
    if (root * root === scaled) return below;
    const above = values(ratio(root + 1n, unit)).map(inRange);
    if (below.every((value, at) => Object.is(value, above[at]))) return below;
  }
}

function rootsOf(a: bigint, b: bigint, c: bigint): Roots {
  if (a === 0n && b === 0n) return { kind: c === 0n ? 'all' : 'contradiction' };
  if (a === 0n) return { kind: 'linear', x1: inRange(ratio(-c, b)) };
  const discriminant = b * b - 4n * a * c;
  if (discriminant === 0n) return { kind: 'one', x1: inRange(ratio(-b, 2n * a)) };
  if (discriminant < 0n) {
    const [im = NaN] = withSqrt(-discriminant, ({ n, d }) => [ratio(n, 2n * abs(a) * d)]);
    return { kind: 'none', re: inRange(ratio(-b, 2n * a)), im };
  }
  const [far = NaN, near = NaN] = withSqrt(discriminant, ({ n, d }) => {
    // −b and the root are added with one sign, so that no digits cancel. The other root is c/a over this one.
    const sum = -b * d + (b < 0n ? n : -n);
    return [ratio(sum, 2n * a * d), ratio(2n * c * d, sum)];
  });
  return { kind: 'two', x1: Math.min(far, near), x2: Math.max(far, near) };
}

/** Solves any equation in whole-number arithmetic. It is undefined if a root is beyond the range of doubles. */
export function exactRoots(equation: Equation): Roots | undefined {
  const roots = rootsOf(...wholeCoefficients(equation));
  return Object.values(roots).some(Number.isNaN) ? undefined : roots;
}
