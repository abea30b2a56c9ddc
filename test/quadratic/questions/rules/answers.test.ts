import { describe, expect, test } from 'vitest';
import { english } from '../../../../src/language/say.js';
import {
  feedback,
  markAnswer,
  quadratic,
  readAs,
  slipName,
} from '../../../../src/quadratic/questions/rules/game.js';
import type { Question, Topic } from '../../../../src/quadratic/questions/rules/topics.js';
import { mark, played, question } from '../../../support/answers.js';
import { seeded } from '../../../support/random.js';

const RIGHT: Record<string, string[]> = {
  '1 -5 6': [
    'x = 2 or 3',
    'x=2,x=3',
    'x=3 x=2',
    'x=2 / x=3',
    '2, 3',
    '2 3',
    '2;3',
    '2 and 3.',
    '2 & 3',
    '{2, 3}',
    '(2, 3)',
    'x ∈ {2; 3}',
    'x1 = 2, x2 = 3',
    'x₁=2 x₂=3',
    'X = 2 OR X = 3',
    '2\n3',
    '+2, +3',
    '2.0,3.00',
    '4/2, 6/2',
    '(5±1)/2',
    '２， ３',
    'The roots are 2 and 3',
    '2or3',
    'x=2orx=3',
    '$x_1 = 2$, $x_2 = 3$',
    'x_{1,2} = (5 ± √1)/2',
    '`2`, `3`',
  ],
  '1 5 6': ['-2 -3', '−2, −3', '-2,-3', '–2 or –3', 'minus 2, negative 3', 'x=-2 x=-3'],
  '2 -7 -4': [
    '-1/2, 4',
    '-1/2,4',
    '4,-1/2',
    '-½ or 4',
    '-0.5,4',
    '-.5, 4',
    '-0,5; 4',
    '-0,5 or 4',
    '4 -0,5',
    '4 -1/2',
    '-0,5,4',
  ],
  '2 -11 15': ['2 1/2 or 3', '2½, 3', '5/2 3', '2,5 3', '2,5, 3'],
  '1 -2 -1': [
    '1 ± √2',
    '1+-sqrt2',
    '1 +/- sqrt(2)',
    '1 +- root 2',
    '1 plus or minus root 2',
    '1+√2, 1-√2',
    '1+√2 1-√2',
    '±√2 + 1',
    '(2 ± √8)/2',
    '(2±2√2)/2',
    '1 ∓ 2^(1/2)',
    '1 ± 2/√2',
    '1 \\pm \\sqrt{2}',
    '2.41, -0.41',
    '2.414 or -0.414',
    '2,41; -0,41',
    '2,414 -0,414',
    '2,41,-0,41',
    '1 ± 1.41',
    'x ≈ 2.41 or x ≈ -0.41 (2 d.p.)',
    '1+√2 = 2.41 or 1-√2 ≈ -0.41',
    '2.414213562373095, -0.4142135623730951',
    '1/(√2-1), 1-√2',
    '(2 ± √((-2)^2 - 4*1*-1))/(2*1)',
  ],
  '1 -3 1': [
    '(3+sqrt5)/2, (3-sqrt5)/2',
    '(3±√5)/2',
    '3/2 ± √5/2',
    '1.5 ± √(5/4)',
    '\\frac{3 \\pm \\sqrt{5}}{2}',
    '2.62 0.38',
    '(3 ± sqrt 5) / 2',
  ],
  '1 0 -9': ['±3', '+-3', 'x = ± 3', '3, -3', '+3 -3'],
  '1 0 -12': ['±2√3', '2 root 3 or -2 root 3', '√12, -√12', '±6/√3'],
  '1 -6 9': ['3', '3, 3', 'x = 3 (twice)', '3 repeated', 'x = 3 only', '3 ± 0', '3 (double root)'],
  '3 -1 0': ['0, 1/3', '0 or 0.33', '0; 0,333'],
  '1 2 5': [
    'none',
    'None.',
    'no real roots',
    'No roots, because b²-4ac < 0',
    'No solutions',
    'no',
    '∅',
    '{}',
    'there are no real solutions',
    '-1 ± 2i',
    '-1±√-4',
  ],
  '-4.9 20 1.5': ['t = 4.16 or t = -0.07'],
};

describe('an answer is right', () => {
  test.each(Object.entries(RIGHT))('for %s in every usual form', (coefficients, answers) => {
    const marks = answers.map((text) => [text, mark(question(coefficients), text)]);
    expect(marks.filter(([, marked]) => marked !== 'right')).toEqual([]);
  });

  test.each([
    '-23',
    'D = -23',
    'Δ=−23',
    'b^2-4ac = -23',
    'discriminant is -23',
    '-23, so no real roots',
    '-23 (0 roots)',
    '9 - 32',
    '9-32 = -23',
    '-23 < 0',
  ])('for a discriminant as %s', (text) =>
    expect(mark(question('2 -3 4', 'discriminant'), text)).toBe('right'),
  );
});

test.each<[string, Topic | undefined, string, string]>([
  ['1 -5 6', 'factorising', '-2, -3', 'signs-flipped'],
  ['1 -5 6', 'factorising', '2, -3', 'one-sign'],
  ['1 -5 6', 'factorising', '3', 'root-missing'],
  ['1 -5 6', 'factorising', '3, 3', 'root-missing'],
  ['1 -5 6', 'factorising', '3, 7', 'one-wrong'],
  ['1 -5 6', 'factorising', '6, -1', 'constant-sign'],
  ['1 -5 6', 'factorising', '2.001, 3', 'rounding'],
  ['1 -5 6', 'factorising', '10, 11', 'other'],
  ['1 -5 6', 'factorising', 'none', 'has-roots'],
  ['1 -6 9', 'factorising', '±3', 'one-wrong'],
  ['2 -7 -4', 'factorising', '-1, 4', 'a-forgotten'],
  ['2 -7 -4', 'factorising', '-2, 4', 'upside-down'],
  ['2 -7 -4', undefined, '-2, 16', 'not-divided'],
  ['2 -3 -1', 'formula', '3 ± √17', 'not-divided'],
  ['2 -3 -1', 'formula', '7.12, -1.12', 'not-divided'],
  ['2 -3 -1', 'formula', '(3 ± √17)/2', 'a-forgotten'],
  ['2 -3 -1', 'formula', '3 ± √17/4', 'partly-divided'],
  ['2 -3 -1', 'formula', '(-3 ± √17)/4', 'signs-flipped'],
  ['2 -3 -1', 'formula', '(3 ± 1)/4', 'constant-sign'],
  ['2 -3 -1', 'formula', '(3 ± 17)/4', 'no-square-root'],
  ['2 -3 -2', 'formula', '(3 ± √7)/4', 'negative-square'],
  ['2 -3 -1', 'formula', '1.8, -0.3', 'rounding'],
  ['2 -3 -1', 'formula', '1.79, -0.28', 'rounding'],
  ['2 -3 -1', 'formula', '89/50, -7/25', 'other'],
  ['1 2 5', 'formula', '1, -3', 'negative-under-root'],
  ['1 6 -2', 'completing-the-square', '-3 ± √2', 'square-not-added'],
  ['1 6 -2', 'completing-the-square', '-6 ± √38', 'not-halved'],
  ['1 6 -2', 'completing-the-square', '-3 ± 11', 'no-square-root'],
  ['1000 -1 0', undefined, '0, 0', 'root-missing'],
  ['2 -3 4', 'discriminant', '41', 'constant-sign'],
  ['2 -3 4', 'discriminant', '-41', 'negative-square'],
  ['2 -3 4', 'discriminant', '23', 'reversed'],
  ['2 -3 4', 'discriminant', '-35', 'not-squared'],
  ['2 -3 4', 'discriminant', '-7', 'factor-missing'],
  ['1 -3 1', 'discriminant', '√5', 'root-taken'],
])('for %s (%s), %s is the slip %s', (coefficients, topic, text, slip) => {
  const marked = played(question(coefficients, topic), text).slips[0];
  expect(marked).toBe(slip);
  expect(english(feedback(marked))).toMatch(/\.$/);
  expect(english(slipName(marked)).length).toBeLessThan(32);
});

describe('an answer is refused, and costs no try,', () => {
  const asked = question('1 -5 6');

  test.each([
    ['2,3', '2 or 3', '2.3'],
    ['1,5,2', '1 or 5.2', '1.5 or 2'],
    ['2 1/2', '2 or 1/2', '5/2'],
    ['-2-3', '−2 or −3', '−5'],
    ['1 -√2', '1 − √2', '1 or −√2'],
    ['1/2√5', '√5/2', '√5/10'],
    ['1,500 or 2', '1.500 or 2', '1500 or 2'],
  ])('with both readings of %s', (text, one, other) => {
    expect(() => markAnswer(asked, text)).toThrow(`Type “${one}” or “${other}”, whichever you meant.`);
    for (const advice of [one, other]) expect(mark(asked, advice)).not.toMatch(/^question-/);
  });

  test.each([
    [' ', 'question-empty'],
    ['1'.repeat(151), 'question-too-long'],
    ['no idea', 'question-unknown-word'],
    ['2 or', 'question-unreadable'],
    ['(2, 3', 'question-unreadable'],
    ['2/', 'question-unreadable'],
    ['x =', 'question-no-values'],
    ['x > 2', 'question-not-values'],
    ['(x-2)(x-3)', 'question-not-values'],
    ['x - 2 = 0', 'question-not-values'],
    ['1, 2, 3', 'question-too-many'],
    ['±2, ±3', 'question-too-many'],
    ['1/0', 'question-divides-by-zero'],
    ['9^9^9', 'question-too-involved'],
    ['√99999999999999', 'question-too-involved'],
    ['√√2', 'question-too-involved'],
    [`${'('.repeat(20)}99${')^2'.repeat(20)}`, 'question-too-involved'],
  ])('for %s', (text, code) => expect(mark(asked, text)).toBe(code));

  test('whatever the roots are, and any other text is marked', () => {
    const random = seeded('answers');
    const pieces = [...'0123456789,,..  --+±/√()^*=;xi{}½²', ' or ', 'sqrt', '\\frac', '999999999989'];
    const refusal = (asked: Question, text: string) => /^question-.*/.exec(mark(asked, text))?.[0];
    let marked = 0;
    for (let count = 0; count < 1000; count++) {
      const text = Array.from({ length: 1 + random(9) }, () => pieces[random(pieces.length)]).join('');
      const code = refusal(asked, text);
      expect(refusal(question('2 3 7'), text), text).toBe(code);
      if (!code && readAs(asked, text)) marked++;
    }
    expect(marked).toBeGreaterThan(100);
  });
});

test.each([
  ['3 ± sqrt20/2', 'x = 3 − √5, x = 3 + √5'],
  ['1,50; -2', 'x = 1.50, x = −2'],
  ['1.5 + 0.25', 'x = 7/4'],
  ['1 ± 1.41i', 'x = 1 − 1.41i, x = 1 + 1.41i'],
  ['none', 'none'],
])('%s is shown as %s', (text, shown) => expect(readAs(question('1 -5 6'), text)).toBe(shown));

test('there are two tries', () => {
  const asked = question('1 -5 6');
  expect(played(asked)).toMatchObject({ outcome: 'open', turns: 0 });
  expect(played(asked, '2')).toMatchObject({ outcome: 'open', turns: 1 });
  expect(played(asked, '2', '2, 3')).toMatchObject({ outcome: 'won', turns: 2 });
  expect(played(asked, '2', '3')).toMatchObject({ outcome: 'lost', turns: 2 });
  expect(['2, 3', '2', 'what?'].map((text) => quadratic.givesAway(asked, text))).toEqual([
    true,
    false,
    false,
  ]);
});
