import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Mistake } from '../../../src/language/mistake.js';
import { read, readRows } from '../../support/equations.js';

describe('a file gives the clean file’s rows, with no note,', () => {
  test.for([
    ['with commas', '1.5,-3,2\n4,0.25,-6\n'],
    ['with semicolons and decimal commas', '1,5;-3;2\n4;0,25;-6'],
    ['with semicolons and decimal points', '1.5;-3;2\n4;0.25;-6'],
    ['with tabs and decimal commas', '1,5\t-3\t2\n4\t0,25\t-6'],
    ['with runs of spaces', '  1.5   -3  2\n4 0.25 -6 '],
    ['with spaces after commas', '1.5, -3, 2\n4 , 0.25 , -6'],
    ['with quotes', '"1.5","-3","2"\n“4”,\'0.25\',-6'],
    ['with decimal commas in quotes', '"1,5",-3,2\n4,"0,25",-6'],
    ['with a sep= line', 'sep=|\n1.5|-3|2\n4|0.25|-6'],
    ['with empty rows', '\n1.5,-3,2\n,,\n  \n4,0.25,-6'],
    ['with empty cells at the ends of rows', '1.5,-3,2,,\n4,0.25,-6,'],
    ['with a header in another case and order', 'C;a;B\n2;1,5;-3\n-6;4;0,25'],
    ['with other columns', 'id,a,who,b,c,remark\n1,1.5,"Doe, Ann",-3,2\n2,4,,0.25,-6,"two\nlines"'],
    ['joined from two files', 'a,b,c\n1.5,-3,2\nc,b,a\n-6,0.25,4'],
    ['with other ways to write numbers', '+1.5,−3,2.\n００４,.25,–6'],
    ['with equations written out', '1.5x^2 - 3x = -2\n4x² + 0.25x − 6 = 0'],
  ])('%s', ([, text]) => {
    expect(read(text)).toMatchObject({ rows: ['1.5 -3 2', '4 0.25 -6'], notes: [] });
  });
});

test.for([
  [
    '# rows\n\n1.5,-3,2 # first\n,,\n  \n// more\n4,0.25,-6',
    ['"# first" was taken off', '2 lines were skipped as comments'],
  ],
  ['1) 1.5x^2 - 3x = -2\n2) 4x² + 0.25x − 6 = 0', ['Labels such as "1)" were taken off lines 1 and 2.']],
])('%j gives them too, and what was left out is counted', ([text, notes]) => {
  expect(read(text)).toMatchObject({
    rows: ['1.5 -3 2', '4 0.25 -6'],
    notes: notes.map((note) => expect.stringContaining(note)),
  });
});

test.for([
  ['1,5;2,5;3,5', '1.5 2.5 3.5'],
  ['1E-3,3/4,-1/-2', '1e-3 3/4 1/2'],
  ['1,1 1/2,-1½', '1 3/2 -3/2'],
  ['½,-¾,1', '1/2 -3/4 1'],
  ['-0,0.0,0e5', '0 0.0 0e5'],
  ['"1,500",0.5,1', '1500 0.5 1'],
  ['1.500;0,5;1 000', '1500 0.5 1000'],
  ['1,500;2;3', '1.500 2 3'],
])('%s is read as the exact numbers typed', ([text, row]) => {
  expect(read(text).rows).toEqual([row]);
});

test('a number may reach the limits on digits and exponent', () => {
  const numbers = ['9'.repeat(200), '1e1000', '1e-1000'];
  expect(read(numbers.join()).rows).toEqual([numbers.join(' ')]);
});

test.for([
  ['1,2', 'has two values; a row needs a, b and c.'],
  ['1,2,3,4', 'has four values; a row needs a, b and c.'],
  ['1,,3', 'has no value for b.'],
  ['l,2,3', 'has "l", which is not a number.'],
  ['#N/A,2,3', 'has "#N/A", which is not a number.'],
  ['1,NaN,Infinity', 'has "NaN", which is not a number.'],
  ['NaN,NaN,NaN', 'has "NaN", which is not a number.'],
  ['one,two,3', 'has "one", which is not a number.'],
  ['1,0x10,3', 'has "0x10", which is not a number.'],
  ['1,1 3/2,3', 'has "1 3/2", which is not a number.'],
  ['1,3/4/2026,3', 'has "3/4/2026", which is not a number.'],
  ['1/0,2,3', 'has "1/0", which divides by zero.'],
  ['"1,500",2,3', 'has "1,500", which reads two ways. Write 1500 or 1.5.'],
  ['1,2,"3', 'has a quote that is never closed.'],
  ['1;2;3', 'has one value; a row needs a, b and c. That value is "1;2;3".'],
  ['1 -3 x', 'has one value; a row needs a, b and c. That value is "1 -3 x".'],
  ['x^3 = 8', 'has a power above 2, so it is not a quadratic.'],
  [`1,2,${'9'.repeat(201)}`, 'has a number over the limit of 200 digits.'],
  ['1,2,1e-1001', 'has "1e-1001", whose exponent is over the limit of ±1,000.'],
  [`1,2,${'9'.repeat(20_000)}`, 'is over the limit of 20,000 characters.'],
])('bad row %# is invalid wherever it stands, and hides no other', ([row, problem]) => {
  expect(read(`${row}\n1,2,3\n${row}\n4,5,6\n7,8,9`).rows).toEqual([
    `Line 1 ${problem}`,
    '1 2 3',
    `Line 3 ${problem}`,
    '4 5 6',
    '7 8 9',
  ]);
});

test.for([
  ['Homework 3,,\n\na,b,c\n1,2,3', 'Line 1 was skipped as a title: "Homework 3".'],
  ['Solve ax^2 + bx + c = 0\n1,2,3', 'Line 1 was skipped as a title'],
  ['p,q,r\n1,2,3', 'The columns were read as a, b and c, in that order.'],
  ['coef_c,coef_b,coef_a\n3,2,1', 'The columns "coef_a", "coef_b" and "coef_c" were read as a, b and c.'],
  ['who,a,b,c\nTotal,1,2,3', 'Line 2 looks like a total'],
])('a guess about %j is named in a note', ([text, note]) => {
  const { rows, notes } = read(text);
  expect(rows).toEqual(['1 2 3']);
  expect(notes.join('\n')).toContain(note);
});

test('rows with other columns and no header are told to get one', () => {
  expect(read('1,1,-3,2\n2,1,5,6').notes).toEqual([expect.stringContaining('add a header row')]);
});

test.for([
  ['a,b\n1,2', 'has no column c'],
  ['a,b,b,c\n1,2,3,4', 'has more than one column b'],
  ['a,b,c\n', 'There are no equations'],
  ['Dear class,\nsee you soon', 'There are no equations'],
])('%j is refused: %s', ([text, message]) => {
  expect(() => read(text)).toThrow(Mistake);
  expect(() => read(text)).toThrow(message);
});

test('the first 1,000 lines settle the decimal mark', () => {
  const withHintOn = (line: number) => read(`"1,500",2,3\n${'1,2,3\n'.repeat(line - 2)}0.5,2,3`).rows[0];
  expect(withHintOn(1000)).toBe('1500 2 3');
  expect(withHintOn(1001)).toContain('reads two ways');
});

test('where the text is cut into pieces changes no row and no line number', () => {
  const text = `Title\nwho,a,b,c\n${'"two\nlines",1,2,3\n\nAnn,1,2\n'.repeat(400)}`;
  const whole = read(text);
  expect(whole.lines.slice(-2)).toEqual([1599, 1602]);
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 9000 }),
      (length) => void expect(read(text, length)).toEqual(whole),
    ),
    { numRuns: 8 },
  );
});

describe('typed text', () => {
  const typed = (text: string) => read(text).rows;

  test.for([
    '1, -3, 2',
    '1 -3 2',
    '(1, -3, 2)',
    'a=1, b=-3, c=2',
    'x^2 - 3x = -2',
    '`x**2 - 3*x + 2`',
    'y = x² − 3x + 2',
    'f(t) = (t - 1)(t - 2)',
    '3) X^{2} + 2 = 3X',
    '-(3x - x^2) + 2 = 0',
    '2[½x^2 + 1] = 3x',
    '(2x^2 - 6x)/2 = -2',
  ])('%s is x² − 3x + 2', (text) => {
    expect(typed(text)).toEqual(['1 -3 2']);
  });

  test.for([
    ['-x^2 = 0.1 + 0.2', '-1 0 -0.3'],
    ['x^2/3 = 1/2', '1/3 0 -1/2'],
    ['1e-12x^2 + x = 1', '1e-12 1 -1'],
    ['x^2 = x^2 + 2^3', '0 0 -8'],
    ['1½x^2 = 2', '3/2 0 -2'],
    ['1,5x^2 = 3', '1.5 0 -3'],
  ])('%s keeps its exact numbers', ([text, row]) => {
    expect(typed(text)).toEqual([row]);
  });

  test.for([
    ['x^2 + y = 1', 'has both x and y'],
    ['x^2 + = 1', 'has "=" in an odd place'],
    ['x2 - 3x = 1', 'has "2" in an odd place'],
    ['(x - 1)^2 = (', 'ends too soon'],
    ['1/x = x', 'divides by the unknown'],
    ['x^2 = 1/0', 'divides by zero'],
    ['x^½ = 2', 'power that is not a whole number'],
    ['x^2 = sqrt(2)', 'has "sqrt"'],
    ['x^2 = 9^1001', 'power that is not a whole number'],
    ['x^2 = (9^999)^999', 'limit of 200 digits'],
    ['a = 1', 'gives only one of a, b and c'],
  ])('%s is explained', ([text, problem]) => {
    expect(typed(text)).toEqual([expect.stringContaining(problem)]);
  });

  test('may mix rows and equations, which keep their lines', () => {
    expect(readRows('1,2,3\n\nx^2 = 4\r\n4,5,6').rows.map(({ line, c }) => [line, c])).toEqual([
      [1, '3'],
      [3, '-4'],
      [4, '6'],
    ]);
  });
});
