import { expect, test } from 'vitest';
import { matchCells, matchColumns } from '../../../src/match/rules/columns.js';
import { chanceOfLetters } from '../../../src/match/rules/probability.js';
import { run } from './searching.js';

/** Half A, a quarter C and an eighth each of D and E, in two proteins of 8. */
const PROTEINS = '>a\nAAAACCDE\n>b\nAAAACCDE';

test.for([
  ['letters', 'CDE', (12 * 1) / 4 / 8 / 8],
  ['letters with an error', 'CW', 14 / 4],
  ['letters that are all wrong', 'WW', 14],
  ['a pattern, in which x is no evidence', 'C-x-[DE]', 12 / 4 / 4],
  ['a pattern that is anchored', '<A-A', 2 / 2 / 2],
  ['a pattern of two lengths', 'A-x(0,1)-C', (14 / 2) * (1 - (3 / 4) ** 2)],
  ['a whole protein', '<{E}*>', 2 * ((7 / 8) ** 8 + (7 / 8) ** 7)],
])('the places expected of %s come from the searched letters’ own frequencies', ([, marker, expected]) => {
  const { search, rows } = run(PROTEINS, marker, { chance: true });
  expect(matchCells(search, rows[0]).at(-1)).toBe(Number(expected.toPrecision(3)));
});

test('the chance of letters is the sum over every way that few enough of them can differ', () => {
  const shares = [0.5, 0.1, 1, 0.25, 0, 0.9, 0.05];
  const ways = shares.reduce(
    (before, share) =>
      before.flatMap(({ errors, chance }) => [
        { errors, chance: chance * share },
        { errors: errors + 1, chance: chance * (1 - share) },
      ]),
    [{ errors: 0, chance: 1 }],
  );
  for (let most = 0; most <= 8; most++) {
    const sum = ways.reduce((total, { errors, chance }) => total + (errors <= most ? chance : 0), 0);
    expect(chanceOfLetters(shares, most)).toBeCloseTo(sum, 12);
  }
});

test('with each, a protein is judged by its own letters and length', () => {
  const { search, rows } = run('>a\nAAAC\n>b\nACDEFGHI', 'AC', { chance: true, each: true });
  expect(rows.map((row) => search.expected(row))).toEqual([(3 * 3) / 4 / 4, 7 / 8 / 8]);
});

test('the added columns follow the released ones, and are empty where there is no place', () => {
  const { search, rows, sentences } = run('AACC', 'AC\nGGGAAA', {
    dna: true,
    gaps: true,
    chance: true,
    maxErrors: 0,
  });
  expect(matchColumns(search.options).slice(9)).toEqual(['note', 'strand', 'cigar', 'expected']);
  expect(rows.map((row) => matchCells(search, row).slice(10))).toEqual([
    ['+', '2=', 0.75],
    [null, null, null],
  ]);
  expect(sentences[0]).toBe('Sequence 1 has 0 errors at position 1. Expected by chance: 0.75.');
});
