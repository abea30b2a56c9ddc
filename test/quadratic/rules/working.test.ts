import { expect, test } from 'vitest';
import { english } from '../../../src/language/say.js';
import { equationText, typeset } from '../../../src/quadratic/rules/sentences.js';
import { solve } from '../../../src/quadratic/rules/solve.js';
import { quadraticCells } from '../../../src/quadratic/rules/columns.js';
import { working } from '../../../src/quadratic/rules/working.js';
import { exactForms } from '../../../src/quadratic/rules/school/exact-forms.js';

const equation = (row: string) => {
  const [a, b, c] = row.split(',');
  return { line: 1, a, b, c };
};

test.for([
  ['1,-1,-1', '(1 ± √5)/2'],
  ['-2,2,2', '(1 ± √5)/2'],
  ['1,0,-8', '±2√2'],
  ['2,0,-1', '±√2/2'],
  ['3,-7,2', '1/3 and 2'],
  ['0.9,-0.6,0.1', '1/3'],
  ['1,2,5', '-1 ± 2i'],
  ['2,3,5', '(-3 ± i√31)/4'],
  ['0,3,1', '-1/3'],
  ['1,-1e8,1', undefined],
  ['0,0,0', undefined],
])('the exact form of %s is %s', ([row, form]) => {
  expect(exactForms(equation(row))?.brief.join(' and ')).toBe(form && typeset(form));
});

test.for([
  ['1,-3,2', ['1', '(-3)', '2', '= 1'], '(3 ± √1)/2', '(3/2, -1/4)', 'up'],
  [
    '-4.9,20,0',
    ['(-4.9)', '20', '0', '= 400'],
    '(-20 ± √400)/(-9.8)',
    '(≈2.040816327, ≈20.40816327)',
    'down',
  ],
  ['-0.5,1,-2', ['(-0.5)', '1', '(-2)', '= -3'], '(-1 ± √(-3))/(-1)', '(1, -1.5)', 'down'],
])('the working of %s has each step', ([row, [a, b, c, equals], formula, vertex, opens]) => {
  expect(working(equation(row))).toEqual({ discriminant: { a, b, c, equals }, formula, vertex, opens });
});

test('a rounded step says so, and never hides a discriminant’s sign', () => {
  expect(working(equation('1,2.00000000000000001,1')).discriminant).toEqual({
    a: '1',
    b: '(≈2)',
    c: '1',
    equals: '≈ 4e-17',
  });
});

test.for([
  ['-1,1,0', '−x² + x = 0'],
  ['1/2,0,-1e-7', '(1/2)x² − 1e-7 = 0'],
  ['0,0.0,0', '0 = 0'],
])('%s is printed as %s', ([row, text]) => {
  expect(typeset(equationText(equation(row)))).toBe(text);
});

test.for([
  ['1/3,1/2,0', 'a is exactly 1/3.'],
  [`1,-2,0.${'9'.repeat(40)}`, 'The two roots differ only beyond the digits shown.'],
])('the row of %s notes what its cells cannot hold', ([row, note]) => {
  expect(english(quadraticCells(solve(equation(row))).at(-1))).toBe(note);
});
