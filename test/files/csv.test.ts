import { expect, test } from 'vitest';
import { csvFile, csvLine } from '../../src/files/csv.js';

test('numbers stay numbers, negative and long ones too', () => {
  expect(csvLine([-1.5, 1e-30, null, { numeral: '-2.00000000000000001' }])).toBe(
    '-1.5,1e-30,,-2.00000000000000001\n',
  );
});

test.for([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-A1', "'-A1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  [' =1', "' =1"],
  ['x;=1', `"x;'=1"`],
  ['=A("b","c")', `"'=A(""b"",""c"")"`],
  ['two\nlines', '"two\nlines"'],
  ['C-x-K', 'C-x-K'],
])('the text %j is written as %j', ([text, written]) => {
  expect(csvLine([text])).toBe(`${written}\n`);
});

test('a file has a byte-order mark only when it goes beyond ASCII', () => {
  expect(Buffer.from(csvFile(['name'], [['Ann']])).toString()).toBe('name\nAnn\n');
  expect(Buffer.from(csvFile(['name'], [['Zoë']])).toString()).toBe('\uFEFFname\nZoë\n');
});
