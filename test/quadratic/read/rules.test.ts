import { describe, expect, test } from 'vitest';
import { read, readRows, valuesOf } from '../../support/equations.js';

describe('every line is accounted for', () => {
  test('as a result, an invalid row, a title or a comment', () => {
    const { lines, notes } = read('Week 3\n#1 x² = 4\n# x² = 9\nx squared = 4\nPart B\n#2 x² = 1');
    expect(lines).toEqual([2, 4, 6]);
    expect(notes).toEqual([
      'Labels such as "#1" were taken off lines 2 and 6.',
      'Line 3 was skipped as a comment: "# x² = 9".',
      'Line 1 was skipped as a title: "Week 3".',
      'Line 5 was skipped as a title: "Part B".',
    ]);
  });

  test('however many there are', () => {
    const { notes } = read(`${'Title\n'.repeat(12)}${'1,2,3\n#4,5,6\n'.repeat(1500)}`);
    expect(notes[0]).toMatch(
      /^1,500 lines were skipped as comments.*lines 14, 16, 18, 20, 22 and 1,495 more/,
    );
    expect(notes.at(-1)).toMatch(/^Lines 4, 5, 6, 7, 8 and 4 more were skipped as titles/);
  });
});

test.for([
  ['x² = 4 [2 marks]', '"[2 marks]" was taken off the end of line 1.'],
  ['h = 4 - t²', 'Line 1 defines "h", so I solved for where it is 0.'],
  ['x² = 2¼', '"2¼" on line 1 was read as a mixed number'],
  ['1,(3),2', '"(3)" on line 1 was read as a negative number'],
  ['1;1.500;0,5', 'The mark in "1.500" on line 1 was read as a thousands separator'],
  ['1;-2,125;1\n1;2.5;1', 'Line 2 has "2.5", with a different decimal mark from the rest of the file.'],
  ['x² - 5x\n+ 6 = 0', 'Line 2 was joined to the line above'],
  ['a) x² = 4  b) x² = 9', 'Line 1 has several equations'],
  ['who,equation\nAnn,x² = 4', 'The equations were read from column "equation".'],
  ['"a" "b" "c"\n"1" 1 2 3', 'read as the rows’ names'],
])('the liberty taken with %j is reported', ([text, note]) => {
  expect(read(text).notes).toContainEqual(expect.stringContaining(note));
});

describe('two readings', () => {
  test.for([
    ['(2)x^2 - 8 = 0', ['1 0 -8', '2 0 -8']],
    ['- t² + 4 = 0', ['1 0 4', '-1 0 4']],
    ['x² = 4 (2)', ['1 0 -4', '1 0 -8']],
    ['1.5x² = 3\n2.5x² = 10', ['5 0 -3', '1.5 0 -3']],
  ])('of %j are both given, in forms that have only one', ([text, both]) => {
    const advised = /Write (.*) or (.*)\.$/.exec(read(text).rows[0]).slice(1);
    expect(advised.flatMap(valuesOf)).toEqual(both);
  });

  test.for([
    ['-3,000', ['-3000', '-3']],
    ['(2,125)', ['-2125', '-2.125']],
    ['−1,500/4', ['-375', '-0.375']],
  ])('of %s keep its sign and its other parts', ([number, both]) => {
    const advised = /Write (.*) or (.*)\.$/.exec(read(`1\t${number}\t1`).rows[0]).slice(1);
    expect(advised.flatMap((value) => valuesOf(`1\t${value}\t1`))).toEqual(both.map((b) => `1 ${b} 1`));
  });

  test.for([
    ['1;-2,125;1\n2;1,375;-4', '1;2.5;1'],
    ['1;-2,125;1', '1;2.5;1'],
    ['1;1.375;1\n1;2.125;1', '1;0,5;1'],
    ['1,1.375,1', '1,"0,5",1'],
    ['1\t1.375\t1\n1\t2.125\t1', '1\t0,5\t1'],
    ['1\t1,375\t1\n1\t2,125\t1', '1\t2.5\t1'],
  ])('in %j are not settled by the one odd row %j', ([rows, odd]) => {
    expect(valuesOf(`${rows}\n${odd}`).slice(0, -1)).toEqual(valuesOf(rows));
  });

  test('of a whole table refuse the file', () => {
    expect(() => read('a\tb\tc\tmark\n1\t1\t-5\t6\t\n2\t1\t0\t-4\t')).toThrow('or the last cell is extra');
  });
});

test.for([
  ['x² + 😀 = 0', '"😀"'],
  ['x² + 𝑦 = 0', 'both x and y'],
  ['1,\u00AD3,2', '"<U+00AD>3"'],
  [`1,${'😀'.repeat(30)},2`, '😀…"'],
  ['1;04. Mrz;2', 'has the date "04. Mrz" for b'],
])('the advice on %j quotes whole characters', ([text, quote]) => {
  expect(read(text).rows).toEqual([expect.stringContaining(quote)]);
});

test.for([
  ['h = 64t - 16t²', { unknown: 't', name: 'h' }],
  ['R² = 4', { unknown: 'R' }],
  ['T² = 4t', { unknown: 't' }],
])('%s keeps its own letters', ([text, letters]) => {
  expect(readRows(text).rows).toMatchObject([letters]);
});

test.for([
  '>sp|P1|X Protein OS=Homo sapiens OX=9606\nMKTAYIAKQR',
  '; old\n>p\nmkta',
  'STTECQLKDNRAWTSLFIHTGHTECA\nTECQ',
  'LOCUS       AB1',
])('the sequences in %j get one sentence', (text) =>
  expect(() => read(text)).toThrow(
    'That has sequences, not equations. Give it to the match command instead.',
  ),
);

test('an equation cannot ask for more arithmetic than its length pays for', () => {
  expect(read('(27/25)^999x^2 + (26/23)^999x = 1').rows).toEqual([
    expect.stringContaining('too much arithmetic'),
  ]);
  const long = `0.${'1234567891'.repeat(19)}`;
  expect(read(`${long}x^2 + ${long}x = ${long}`).rows).toEqual([`${long} ${long} -${long}`]);
});
