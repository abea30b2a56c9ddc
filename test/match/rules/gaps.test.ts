import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchCells } from '../../../src/match/rules/columns.js';
import { byEdits, placesWithGaps, stretchesOf } from './plain-loop.js';
import { AMINO_ACIDS, between, randomFrom } from './random.js';
import { everyWay, run, searchFor } from './searching.js';

/** Each row as "start-end cigar", or why it has no match. */
function places(protein: string, marker: string, maxErrors?: number) {
  const { search, rows } = run(protein, marker, { gaps: true, maxErrors });
  const cells = rows.map((row) => matchCells(search, row));
  return cells.map((row, at) => (row[10] ? `${row[6]}-${row[7]} ${row[10]}` : rows[at].match)).join(', ');
}

test.for([
  ['a letter was inserted', 'WWGITINTSHVEYDTPTRWW', 'GITINTSHAVEYDTPTR', '3-18 8=1I8='],
  ['a letter was lost', 'WWGITINTSHVEYDTPTRWW', 'GITINTSVEYDTPTR', '3-18 7=1D8='],
  ['a substitution does as well as a gap', 'WWACDEFWW', 'ACDEFG', '3-8 5=1X'],
  ['a later place has fewer gaps', 'ACDWEFGHYYYYACDEWGH', 'ACDEFGH', '13-19 4=1X2='],
  ['the marker hangs over the protein’s ends', 'CDEFG', 'ACDEFGH', '1-5 1I5=1I'],
  ['a gap could be anywhere in a run', 'WCAAAADEW', 'WCAAADEW', '1-9 2=1D6='],
  ['it would run across two proteins', '>a\nWWACD\n>b\nEFGHWW', 'ACDEFGH', '1-4 3I4='],
  ['the protein is empty', '>a\n', 'ACD', 'long'],
])('with gaps, the best match is found when %s', ([, protein, marker, expected]) => {
  expect(places(protein, marker)).toBe(expected);
});

test.for([
  ['a match has one row, not one for each variant', 'WWWACDEFGHIKWWW', 'ACDEFGHIK', 3, '4-12 9='],
  ['copies side by side each have one', 'ACDEFGHIACDEFGHIK', 'ACDEFGHIK', 2, '1-9 8=1X, 9-17 9='],
  ['exact places are all listed, as without gaps', 'WKLKLKLKW', 'KLKLK', 1, '2-6 5=, 4-8 5='],
  ['a marker can have none', 'WWWWWW', 'ACDEF', 2, 'errors'],
])('with gaps and max-errors, %s', ([, protein, marker, maxErrors, expected]) => {
  expect(places(protein, marker, maxErrors)).toBe(expected);
});

test('a pattern is refused, by its number', () => {
  expect(() => run('ACDEF', 'ACD\nC-x-E', { gaps: true })).toThrow(/Sequence 2 is a pattern.*x\(0,2\)/);
});

describe('the tuned search equals a plain dynamic programme', () => {
  const alphabets = fc.constantFrom('A', 'AC', 'ACGT', 'ACDEQ', AMINO_ACIDS, AMINO_ACIDS, AMINO_ACIDS);

  test.for([
    ['on short markers', 60, fc.array(between(0, 100), { minLength: 1, maxLength: 4 }), between(1, 18)],
    ['on many short records', 30, fc.array(between(0, 12), { minLength: 30, maxLength: 60 }), between(1, 14)],
    ['on long markers', 3, fc.array(between(20, 120), { minLength: 1, maxLength: 2 }), between(30, 70)],
  ])('%s', ([, numRuns, proteinLengths, markerLength]) => {
    const limits = fc.oneof(between(0, 3), between(0, 3), between(0, 40));
    const property = fc.property(
      alphabets,
      proteinLengths,
      markerLength,
      between(1, 2 ** 30),
      limits,
      (alphabet, lengths, length, seed, maxErrors) => {
        const { below, letters, edited, cut } = randomFrom(seed);
        const proteins = lengths.map((length) => letters(alphabet, length));
        const marker = { name: '', sequence: edited(cut(proteins.join(''), length) || 'W', below(6)) };
        const all = placesWithGaps(proteins, marker.sequence);
        const only = below(proteins.length);
        const own = all.filter(({ protein }) => protein === only);
        const within = (some) => stretchesOf(some.filter(({ errors }) => errors <= maxErrors));
        for (const find of everyWay(proteins, marker, { gaps: true })) {
          expect(find({})[0]).toEqual(all.toSorted(byEdits)[0]);
          expect(find({ only })[0]).toEqual(own.toSorted(byEdits)[0]);
          expect(JSON.stringify(find({ maxErrors }))).toBe(JSON.stringify(within(all)));
          expect(JSON.stringify(find({ maxErrors, only }))).toBe(JSON.stringify(within(own)));
        }

        const search = searchFor(proteins, [marker], { gaps: true });
        for (const match of all.filter((_, at) => at % 7 === 0)) {
          const [matched, shown, carets] = search.align({ number: 1, match });
          expect({
            matched: matched.replaceAll('-', ''),
            shown: shown.replaceAll('-', ''),
            carets,
            errors: carets.replaceAll(' ', '').length,
            gaps: `${matched}${shown}`.split('-').length - 1,
          }).toEqual({
            matched: proteins[match.protein].slice(match.position, match.position + match.length),
            shown: marker.sequence,
            carets: [...matched].map((letter, at) => (letter === shown[at] ? ' ' : '^')).join(''),
            errors: match.errors,
            gaps: match.gaps,
          });
        }
      },
    );
    fc.assert(property, { numRuns, endOnFailure: true });
  });
});

test('a marker of 5,000 letters is found with its three edits', () => {
  const protein = randomFrom(7).letters(AMINO_ACIDS.replace('W', ''), 6000);
  const marker = `${protein.slice(500, 1500)}WW${protein.slice(1500, 3000)}${protein.slice(3001, 5499)}`;
  expect(places(protein, marker)).toMatch(/^501-5499 1000=2I\d+=1D\d+=$/);
});
