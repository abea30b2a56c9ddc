import { expect, test } from 'vitest';
import { english } from '../../../src/language/say.js';
import { Coverage, coverageCells } from '../../../src/match/rules/coverage.js';
import { coveragePlot } from '../../../src/match/plots/coverage.js';
import { run } from './searching.js';

const PROTEINS = '>a\nMKLMKLMKWWDE\n>none\nYYYY\n>b <first> & best\nAAKLMKACDEFGHIA';

function cover(proteins: string, markers: string, options = {}) {
  const { search, rows } = run(proteins, markers, { coverage: true, ...options });
  const coverage = new Coverage(search);
  rows.forEach((row) => coverage.add(row));
  return { coverage, cells: [...coverage.rows()].map(coverageCells) };
}

test('every exact place counts, a residue and a marker count once, and a shared marker is unique to neither', () => {
  expect(cover(PROTEINS, 'KLMK\nWWD\nACDEF\nEFGH').cells).toEqual([
    ['a', 12, 10, 83.3, 2, 1],
    ['b', 15, 11, 73.3, 3, 2],
  ]);
});

test.for([
  ['no errors unless given', 'ACDEW', {}, []],
  ['max-errors', 'ACDEW', { maxErrors: 1 }, [['b', 15, 5, 33.3, 1, 1]]],
  ['gaps', 'ACDFGHI', { maxErrors: 1, gaps: true }, [['b', 15, 8, 53.3, 1, 1]]],
  ['gaps alone, which allow one error', 'ACDFGHI', { gaps: true }, [['b', 15, 8, 53.3, 1, 1]]],
  ['gaps with no errors', 'ACDFGHI', { gaps: true, maxErrors: 0 }, []],
  ['the best places only', 'KLMKWW', { maxErrors: 2 }, [['a', 12, 6, 50, 1, 1]]],
  ['il', 'FGHL', { il: true }, [['b', 15, 4, 26.7, 1, 1]]],
  [
    'each, which changes nothing',
    'KLMKA\nMKW',
    { each: true },
    [
      ['a', 12, 3, 25, 1, 1],
      ['b', 15, 5, 33.3, 1, 1],
    ],
  ],
])('coverage goes by %s', ([, markers, options, cells]) => {
  expect(cover(PROTEINS, markers, options).cells).toEqual(cells);
});

test('notes name the markers that lie nowhere, and say if some were given twice', () => {
  const { coverage } = cover(PROTEINS, 'WWD\nLost: QQQ\nWWD');
  expect(coverage.notes().map((note) => english(note))).toEqual([
    'One marker has no place within 0 errors: Sequence 2 (Lost).',
    'One marker is the same as an earlier one, and counts as a marker of its own.',
  ]);
});

test('a marker whose places chance explains is not counted, and a note names it', () => {
  const { coverage, cells } = cover(PROTEINS, 'KQ\nWWD', { maxErrors: 1 });
  expect(cells).toEqual([['a', 12, 3, 25, 1, 1]]);
  expect(coverage.notes().map((note) => english(note))).toEqual([
    'One marker is not counted, as it fits only with errors and no better than chance: Sequence 1.',
  ]);
});

test('the picture spells out the most covered protein, with just its covered letters marked', () => {
  const svg = coveragePlot(cover(PROTEINS, 'KLMK\nDEFGH').coverage.summary(), english);
  const letters = [...svg.matchAll(/<text([^>]*)>([A-Z])</g)];
  const shown = letters.map(([, style, letter]) =>
    style.includes('#ffffff') ? letter : letter.toLowerCase(),
  );
  expect(shown.join('')).toBe('aaKLMKacDEFGHia');
  expect(svg).toContain('>9 of 15 residues · 2 markers, 1 unique<');
  expect(svg).toContain('>&#60;first&#62; &#38; best<');
});

test('a genome’s picture stays small, however many stretches are covered', () => {
  const { coverage } = cover('ACCTTT'.repeat(20_000), 'ACC', { dna: true });
  expect(coveragePlot(coverage.summary(), english).length).toBeLessThan(5000);
});
