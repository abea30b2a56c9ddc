import { expect, test } from 'vitest';
import { english } from '../../../../src/language/say.js';
import { equationText, typeset } from '../../../../src/quadratic/rules/sentences.js';
import { type Method, stepsBy } from '../../../../src/quadratic/rules/school/methods.js';
import { squareRoot } from '../../../../src/quadratic/rules/school/surd.js';
import { seeded } from '../../../support/random.js';
import { falseLines } from '../../../support/working.js';

const METHODS = ['factorise', 'complete-square', 'formula', 'p-q'] as const;

const equationOf = ([a, b, c]: (string | number)[]) => ({ a: String(a), b: String(b), c: String(c) });
const lines = (method: Method, equation) => stepsBy(method, equation).map((step) => english(step));

function expectSound(method: Method, equation) {
  const text = typeset(equationText(equation));
  const steps = lines(method, equation);
  expect(falseLines(text, steps), text).toEqual([]);
  expect(steps.join('\n')).toMatch(/^(Answer:|It does not factorise)/m);
  // What is true but no teacher would write.
  expect(steps.join('\n')).not.toMatch(/[+−] −|(?<![\d/.])[01][xt]|\/1\b|(?<!− q\): .*)√1\b(?!\))|-\d/);
}

test.for(METHODS)('every line of %s is true for all small whole numbers', (method) => {
  const range = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
  for (const a of [-2, 1, 4]) {
    for (const b of range) for (const c of range) expectSound(method, equationOf([a, b, c]));
  }
});

test.for(METHODS)('every line of %s is true for fractions and decimals', (method) => {
  const random = seeded(method);
  const small = () => (1 + random(9)) * (random(2) ? 1 : -1);
  for (let count = 0; count < 100; count++) {
    const [p, q, r, s] = [small(), small(), small(), small()];
    const whole = random(2) ? [p * r, p * s + q * r, q * s] : [p, q, r];
    const [bottom, asDecimal] = [2 + random(6), random(2)];
    const typed = whole.map((value) => (asDecimal || !value ? value / 4 : `${value}/${bottom}`));
    expectSound(method, { ...equationOf(typed), unknown: 't' });
  }
});

test('a quadratic is factorised by splitting its middle term', () => {
  expect(lines('factorise', equationOf([4, 10, -6]))).toEqual([
    'Divide both sides by 2: 2x² + 5x − 3 = 0',
    'Find two numbers with product 2 × (−3) = −6 and sum 5: −1 and 6',
    'Split the middle term: 2x² − x + 6x − 3 = 0',
    'Factorise each pair: x(2x − 1) + 3(2x − 1) = 0',
    'Take out the common factor (2x − 1): (x + 3)(2x − 1) = 0',
    'A product is 0 only if one of its factors is 0: x + 3 = 0 or 2x − 1 = 0',
    'Answer: x = −3 or x = 1/2',
  ]);
});

test.for([
  [[0, 2, 1], 'not a quadratic'],
  [[1, 100_001, 1], 'too large to work out by hand'],
])('%s gets one line on why there are no steps', ([row, why]) => {
  expect(lines('formula', equationOf(row))).toEqual([expect.stringContaining(why)]);
});

test.for([
  [999_983n ** 2n, 999_983n, 1n],
  [999_983n * 999_979n, 1n, 999_983n * 999_979n],
  [99_991n ** 2n * 12n, 99_991n * 2n, 3n],
  [9973n ** 3n, 9973n, 9973n],
  [-72n, 6n, -2n],
])('the square root of %s is %s√%s', ([square, outside, inside]) => {
  expect([...squareRoot(square)]).toEqual([[inside, { n: outside, d: 1n }]]);
});
