import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { english } from '../../../src/language/say.js';
import { toRational } from '../../../src/quadratic/rules/equation.js';
import { exactRoots } from '../../../src/quadratic/rules/exact-roots.js';
import { fastRoots } from '../../../src/quadratic/rules/fast-roots.js';
import { floorSqrt, nearestDouble } from '../../../src/quadratic/rules/rational.js';
import { problemPhrase } from '../../../src/quadratic/rules/sentences.js';
import { solve } from '../../../src/quadratic/rules/solve.js';

const equation = (row: string) => {
  const [a, b, c] = row.split(',');
  return { line: 1, a, b, c };
};

test.for([
  ['1,-3,2', { kind: 'two', x1: 1, x2: 2 }],
  ['-1,3,-2', { kind: 'two', x1: 1, x2: 2 }],
  ['1,0,0', { kind: 'one', x1: 0 }],
  ['2,0,-8', { kind: 'two', x1: -2, x2: 2 }],
  ['0.5,1,0', { kind: 'two', x1: -2, x2: 0 }],
  ['1e-12,1,-1', { kind: 'two', x1: -1000000000001, x2: 0.999999999999 }],
  ['1,0.2,0.01', { kind: 'one', x1: -0.1 }],
  ['1,-1e8,1', { kind: 'two', x1: 1e-8, x2: 99999999.99999999 }],
  ['1,2.00000000000000001,1', { kind: 'two', x1: -1.0000000031622778, x2: -0.9999999968377223 }],
  ['1,-2/3,1/9', { kind: 'one', x1: 1 / 3 }],
  ['-1,0,-4', { kind: 'none', re: 0, im: 2 }],
  ['0,2,0', { kind: 'linear', x1: 0 }],
  ['0,0,0', { kind: 'all' }],
  ['0,0,1', { kind: 'contradiction' }],
  ['1e1000,-3e1000,2e1000', { kind: 'two', x1: 1, x2: 2 }],
  ['0,1,-5e-324', { kind: 'linear', x1: 5e-324 }],
])('%s has the roots %j, and none is −0', ([row, roots]) => {
  expect(solve(equation(row)).roots).toStrictEqual(roots);
  expect(exactRoots(equation(row))).toStrictEqual(roots);
});

test.for(['1e-400,1,1', '1,1,1e-400', '0,1e-200,1e200', '1,0,1e700', '1,0,1e-700'])(
  '%s is invalid, since a root is beyond the range of doubles',
  (row) => expect(english(problemPhrase(solve(equation(row))))).toMatch(/too large or too small/),
);

const whole = (digits: number) => fc.noBias(fc.bigInt(-(10n ** BigInt(digits)), 10n ** BigInt(digits)));
const upTo = (digits: number) => fc.integer({ min: 1, max: digits }).chain(whole);
const decimals = (digits: number, exponent: number) =>
  fc.tuple(upTo(digits), fc.integer({ min: -exponent, max: exponent })).map(([n, e]) => `${n}e${e}`);

test('a decimal rounds to the double that the language itself reads, to the ends of the range', () => {
  const edges = [
    '2.4703282292062327e-324',
    '2.4703282292062328e-324',
    '9007199254740993',
    '1.7976931348623158e308',
  ];
  fc.assert(
    fc.property(decimals(19, 340), (text) => nearestDouble(toRational(text)) === Number(text)),
    { numRuns: 3000, examples: edges.map((edge) => [edge]) },
  );
});

test('a whole square root is the largest whose square fits', () => {
  fc.assert(
    fc.property(upTo(400), fc.constantFrom(-1n, 0n, 1n), (base, nudge) => {
      const value = base * base + (base === 0n ? 0n : nudge);
      const root = floorSqrt(value);
      return root * root <= value && value < (root + 1n) ** 2n;
    }),
  );
});

test('an equation made from its roots gives them back, each correctly rounded', () => {
  fc.assert(
    fc.property(upTo(19), upTo(19), fc.integer({ min: 0, max: 100 }), (p, q, places) => {
      const [x1, x2] = [p, q].map((root) => Number(`${root}e-${places}`)).sort((x, y) => x - y);
      const { roots } = solve(equation(`1,${-(p + q)}e-${places},${p * q}e-${2 * places}`));
      expect(roots).toEqual(p === q ? { kind: 'one', x1 } : { kind: 'two', x1, x2 });
    }),
    { numRuns: 500 },
  );
});

describe('the fast path gives the exact answer or none', () => {
  const three = (numbers) => fc.tuple(numbers, numbers, numbers).map((row) => row.join());
  const nudges = fc.bigInt(-3n, 3n);
  /** (px + q)², with its last coefficient off by a hair or not at all. */
  const nearlySquare = fc
    .tuple(upTo(14), upTo(14), nudges)
    .map(([p, q, nudge]) => `${p * p},${2n * p * q},${q * q + nudge}`);
  /** A root at an odd number just above 2^53, which is halfway between two doubles, or a hair from it. */
  const nearlyTied = (hairs) =>
    fc
      .tuple(whole(6), whole(9), whole(3), hairs)
      .map(([offset, a, other, nudge]) => [2n ** 53n + 2n * offset * offset + 1n, a, other, nudge])
      .map(([tie, a, other, nudge]) => `${a},${-a * (tie + other)},${a * tie * other + nudge}`);
  const doubles = fc.noBias(fc.integer()).map((n) => String(100 * Math.sin(n)));

  test.for([
    ['small whole numbers', three(whole(1)), 0.9],
    ['short decimals', three(decimals(6, 4)), 0.95],
    ['doubles printed in full', three(doubles), 0.95],
    ['long decimals far apart', three(decimals(32, 25)), 0.3],
    ['nearly double roots', nearlySquare, 0.1],
    ['roots nearly halfway between two doubles', nearlyTied(upTo(25)), 0.1],
  ])('on %s', ([, rows, leastShare]) => {
    const equations = fc.sample(rows, 3000).map(equation);
    const answered = equations.filter((row) => fastRoots(row));
    expect(answered.map(fastRoots)).toEqual(answered.map(exactRoots));
    expect(answered.length / equations.length).toBeGreaterThanOrEqual(leastShare);
  });

  test('and none for a root too near halfway for its precision to tell', () => {
    const equations = fc.sample(nearlyTied(nudges), 3000).map(equation);
    expect(equations.filter((row) => fastRoots(row))).toEqual([]);
  });
});
