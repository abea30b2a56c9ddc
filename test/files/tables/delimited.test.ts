import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTable } from '../../../src/files/tables/delimited.js';

const cellsOf = (text, separator?) => parseTable(text, separator).rows.map(({ cells }) => cells);

test.for([
  ['term,clue\ncat,a pet', ','],
  ['term;clue\ncat;small, furry', ';'],
  ['cat\tsmall, furry; purrs', '\t'],
  ['sep=|\ncat|a, b', '|'],
  ['cat\ndog\none, two', undefined],
])('%j has the separator %j', ([text, separator]) => {
  expect(parseTable(text).separator).toBe(separator);
});

test('rows keep the lines on which they start', () => {
  expect(parseTable('a,"b\nc"\n\n,,\nd,e,').rows).toEqual([
    { line: 1, cells: ['a', 'b\nc'] },
    { line: 5, cells: ['d', 'e'] },
  ]);
});

test('a stray quote or an apostrophe swallows nothing', () => {
  expect(parseTable('a,"b\nc,"d"\ne,f').rows).toEqual([
    { line: 1, cells: ['a', '"b'], unclosed: true },
    { line: 2, cells: ['c', 'd'] },
    { line: 3, cells: ['e', 'f'] },
  ]);
  expect(cellsOf("'tis,it's so")).toEqual([["'tis", "it's so"]]);
});

test('any cells come back from quotes as they went in', () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'a ,;\t"\'\n'), maxLength: 5 })
    .map((text) => `x${text}x`);
  const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(rows, fc.constantFrom(...',;\t'), (rows, separator) => {
      const lines = rows.map((row) => row.map((text) => `"${text.replaceAll('"', '""')}"`).join(separator));
      expect(cellsOf(lines.join('\n'), separator)).toEqual(rows);
    }),
    { numRuns: 500 },
  );
});
