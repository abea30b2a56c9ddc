import { describe, expect, test } from 'vitest';
import { english } from '../../../src/language/say.js';
import { MatchTally } from '../../../src/match/rules/tally.js';
import { matchCells } from '../../../src/match/rules/columns.js';
import { fasta, run } from './searching.js';

/** Each row as "errors@position", or why it has no match. */
const places = (protein: string, marker: string, maxErrors?: number) =>
  run(protein, marker, { maxErrors })
    .rows.map(({ match }) => (typeof match === 'string' ? match : `${match.errors}@${match.position}`))
    .join(' ');

function summarise(file: string, markers: string, options = {}) {
  const { search, rows } = run(file, markers, options);
  const tally = new MatchTally(search);
  rows.forEach((row) => tally.add(row));
  return tally.summary();
}

test.for([
  ['the last letter differs, and the protein lacks it', 'ACDEFGH', 'DEFGW', '1@2'],
  ['the first letter differs', 'ACDEFGH', 'WEFGH', '1@2'],
  ['it lies in the first window', 'ACDEFGH', 'ACD', '0@0'],
  ['it lies in the last window', 'ACDEFGH', 'FGH', '0@4'],
  ['it is the whole protein', 'ACDEFGH', 'ACDEFGW', '1@0'],
  ['places tie', 'AKCAKC', 'KW', '1@1'],
  ['no letter is in the protein', 'ACDEFGH', 'WWW', '3@0'],
  ['cases differ', 'ACDEFGH', 'def', '0@2'],
  ['it has X and Z, which are no wildcards', 'ACDEFGH', 'CXZF', '2@1'],
  ['the protein has X', 'ACXEFGH', 'CXEF', '0@1'],
  ['a stop lies inside the protein', 'AC*DE', 'DE', '0@3'],
  ['only a final stop would make room', 'ACD*', 'ACDE', 'long'],
  ['a set of letters has an error', 'AACQAKAA', 'C-[DE]-x-K', '1@2'],
  ['a letter is excluded', 'NPSANAS', 'N-{P}-[ST].', '0@4'],
  ['a pattern is anchored at the start', 'AMKMK', '<M-K', '2@0'],
  ['a pattern is anchored at the end', 'MKMKA', 'M-K>', '2@3'],
  ['the end will do for the last element', 'AAFK', 'F-K-[G>]', '0@2'],
  ['anchors cannot span the protein', 'MKAAAA', '<M-K>', 'anchored'],
  ['a pattern is for a whole protein', '>a\nACCA\n>b\nAACAA', '<{C}*>', '1@0'],
  ['a pattern is longer than the protein', 'CAAC', 'C-x(3,9)-C', 'long'],
])('the best match is found when %s', ([, protein, marker, expected]) => {
  expect(places(protein, marker)).toBe(expected);
});

test('at one position a pattern takes the fewest errors, and then the fewest residues', () => {
  const lengthOf = (protein) => run(protein, 'C-x(1,4)-H').rows[0].match.length;
  expect(['CAHAHA', 'CAAAHH', 'CAAAAA'].map(lengthOf)).toEqual([3, 5, 3]);
});

describe('max-errors', () => {
  test('lists overlapping places', () => {
    expect(places('KLMKLMKLMK', 'KLMK', 0)).toBe('0@0 0@3 0@6');
    expect(places('KLMKLMKLMK', 'K-L-M-K', 0)).toBe('0@0 0@3 0@6');
    expect(places('AAAC', 'AA', 1)).toBe('0@0 0@1 1@2');
  });

  test('gives one row to an empty marker, and one to a marker with no match', () => {
    const { search, rows, sentences } = run('ACDEF\n\nWWW', undefined, { maxErrors: 1 });
    expect(sentences).toEqual([
      'Sequence 1 has 0 errors at position 0.',
      'Sequence 2 has no match within 1 error.',
    ]);
    expect(rows.map((row) => matchCells(search, row)[4])).toEqual([0, null]);
  });
});

describe('with several proteins', () => {
  test('a match never runs across two', () => {
    for (const marker of ['DEFG', 'D-E-x(0,1)-F-G', 'DEWFG']) {
      expect(places(fasta(['AAADE', 'FGAAA']), marker, 1)).toBe('errors');
    }
  });

  test('a tie goes to the first, and the sentence and the row carry whole names', () => {
    const { search, rows, sentences } = run(
      '>none\nWWWW\n>xx|AB-12|genome of something\nAAKLM\n>later\nKLM',
      'Spiff: KLM',
    );
    expect(sentences).toEqual(['Sequence 1 (Spiff) has 0 errors at position 2 in xx|AB-12|genome.']);
    expect(matchCells(search, rows[0])).toEqual([
      1,
      'Spiff',
      'KLM',
      'xx|AB-12|genome',
      0,
      2,
      3,
      5,
      'KLM',
      null,
    ]);
  });

  test('each sorts them into families', () => {
    const proteins = fasta(['AKLMNPQA', 'HTECQRS', 'KLWNPQAA', '']);
    const { families, rows } = summarise(proteins, 'One: KLMNPQ\nTwo: TECQRS', { each: true });
    expect(rows).toBe(8);
    expect(families.map((family) => ({ ...family, marker: english(family.marker) }))).toEqual([
      { marker: 'Sequence 1 (One)', proteins: ['p0', 'p2'], total: 2 },
      { marker: 'Sequence 2 (Two)', proteins: ['p1'], total: 1 },
    ]);
  });
});

test.for([
  [
    'has the lowest share of errors, not the fewest',
    'ACDEW\nACDEFGHIKLWW',
    'Sequence 2, with 2 errors in 12 letters',
  ],
  ['is the longest of equals', 'AC\nACDE\nCDEF', 'Sequence 2, with 0 errors in 4 letters'],
  ['is never an empty one', '\nACDEW', 'Sequence 2, with 1 error in 5 letters'],
  ['is none if nothing fits', '\nACDEFGHIKLMNPQR', undefined],
  ['is none if chance would do as well', 'AC\nWWDW', undefined],
  ['must do better among more markers', `ACD${'\nWW'.repeat(9)}`, undefined],
  [
    'need not do better among more patterns',
    `ACD${'\nW-W'.repeat(9)}`,
    'Sequence 1, with 0 errors in 3 letters',
  ],
  ['is no pattern with an error', 'A-C-D-E-F-G-H-I-W', undefined],
  ['is no pattern that chance would match', 'A-x(9)-M', undefined],
  ['gains nothing by x', 'A-C-x(8)-M\nCDEF', 'Sequence 2, with 0 errors in 4 letters'],
])('the closest marker %s', ([, markers, expected]) => {
  const { closest } = summarise('ACDEFGHIKLMN', markers);
  expect(closest && english(closest)).toBe(expected);
});

test('a pattern is aligned by the steps that it took', () => {
  const { search, rows } = run('AACQAADKAA', 'C-x(1,4)-[DE]-K-[WY]');
  expect(search.align(rows[0])).toEqual(['CQAADKA', 'CxxxdK?', '      ^']);
});
