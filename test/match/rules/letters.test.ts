// The options that change which letters are equal: il and dna.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchCells } from '../../../src/match/rules/columns.js';
import { byEdits, placesOfLetters, placesWithGaps, stretchesOf } from './plain-loop.js';
import { between, randomFrom } from './random.js';
import { everyWay, run } from './searching.js';

/** Each row as "start-end matched errors", with its strand before it if it has one. */
function places(protein: string, marker: string, options) {
  const { search, rows } = run(protein, marker, { maxErrors: 0, ...options });
  const cells = rows.map((row) => matchCells(search, row)).filter((row) => row[4] !== null);
  return cells.map((row) => `${options.dna ? row[10] : ''}${row[6]}-${row[7]} ${row[8]}`).join(', ');
}

describe('il', () => {
  test.for([
    ['a plain marker', 'AILK', '2-5 ALIK'],
    ['a pattern’s letter', 'A-I-I-K', '2-5 ALIK'],
    ['a choice', 'A-[IV]-[LM]', '2-4 ALI'],
    ['an exclusion', 'A-{I}', '6-7 AW'],
  ])('takes I and L as one in %s, and reports the protein’s own letters', ([, marker, expected]) => {
    expect(places('WALIKAW', marker, { il: true })).toBe(expected);
  });

  test('marks no error under the other letter', () => {
    const { search, rows } = run('WALIKAW', 'AILR', { il: true });
    expect(search.align(rows[0])).toEqual(['ALIK', 'AILR', '   ^']);
  });
});

describe('dna', () => {
  test.for([
    ['on the other strand, at the given strand’s positions', 'GGGCTTTGACGG', 'TCAAAG', '-4-9 TCAAAG'],
    ['on both strands, if it is a palindrome', 'CCGAATTCC', 'GAATTC', '+3-8 GAATTC, -3-8 GAATTC'],
    ['by IUPAC codes', 'CCAGTACC', 'ARYN', '+3-6 AGTA'],
    ['with U for T', 'CCAGTACC', 'CAGU', '+2-5 CAGT'],
    ['in RNA', 'CCAGUACC', 'CAGT', '+2-5 CAGU'],
    ['nowhere in a run of N', 'NNNNNNNN', 'ACGT', ''],
    ['at an N, if it has one there', 'ACNGG', 'CNGG', '+2-5 CNGG'],
    ['as a pattern', 'GGTACCCTGG', 'A-x(2,3)-T-[AR]', '-3-8 AGGGTA, +4-9 ACCCTG'],
    ['as a pattern with an anchor', 'AACGGTT', '<A-A-C', '+1-3 AAC, -5-7 AAC'],
  ])('finds a marker %s', ([, bases, marker, expected]) => {
    expect(places(bases, marker, { dna: true })).toBe(expected);
  });

  test('aligns a match on the other strand as the marker reads, and says so', () => {
    const { search, rows, sentences } = run('GGGGCTGTTAGCAGGGG', 'TGCTACAGC', { dna: true, gaps: true });
    expect(sentences).toEqual(['Sequence 1 has 1 error at position 3, on the reverse strand.']);
    expect(search.align(rows[0])).toEqual(['TGCTAACAGC', 'TGCT-ACAGC', '    ^     ']);
  });

  test.for([
    ['an amino acid', 'ACGT\nACE', { dna: true }, 'Sequence 2 has the letter E, which is not a base'],
    ['one in a pattern', 'A-[CL]', { dna: true }, 'Sequence 1 has the letter L'],
    ['il', 'ACGT', { dna: true, il: true }, 'il and dna do not go together'],
  ])('refuses %s', ([, markers, options, message]) => {
    expect(() => run('ACGTACGT', markers, options)).toThrow(message);
  });
});

describe('the tuned search equals the plain loops', () => {
  const BASES = { A: 'A', C: 'C', G: 'G', T: 'T', U: 'T', R: 'AG', Y: 'CT', B: 'CGT', V: 'ACG', N: 'ACGT' };
  const OTHER = { A: 'T', C: 'G', G: 'C', T: 'A', U: 'A', R: 'Y', Y: 'R', B: 'V', V: 'B', N: 'N' };
  const sameBase = (letter, base) => [...BASES[base]].every((one) => BASES[letter].includes(one));
  const sameResidue = (letter, residue) => letter.replace('I', 'L') === residue.replace('I', 'L');
  const otherStrand = (marker) =>
    [...marker]
      .map((base) => OTHER[base])
      .reverse()
      .join('');
  const inOrder = (one, other) => one.protein - other.protein || one.position - other.position;

  test.for([
    [{ il: true }, 'ILKAST'],
    [{ il: true, gaps: true }, 'ILKAST'],
    [{ dna: true }, `${'ACGT'.repeat(8)}URYBVN`],
    [{ dna: true, gaps: true }, `${'ACGT'.repeat(8)}URYBVN`],
  ])('with %j', ([options, alphabet]) => {
    const property = fc.property(
      between(1, 2 ** 30),
      between(1, 24),
      between(0, 3),
      (seed, length, maxErrors) => {
        const { below, letters, edited, cut } = randomFrom(seed);
        const proteins = [letters(alphabet, 30 + below(40)), letters(alphabet, below(30))];
        const piece = edited(cut(proteins[0], length), below(3), alphabet);
        const sequence = options.dna && below(2) ? otherStrand(piece) : piece.replace('I', 'L');
        const plain = options.gaps ? placesWithGaps : placesOfLetters;
        const on = (strand, marker) =>
          plain(proteins, marker, sameBase).map((place) => ({ ...place, strand }));
        const all = options.dna
          ? [...on('+', sequence), ...on('-', otherStrand(sequence))].sort(inOrder)
          : plain(proteins, sequence, sameResidue);
        const within = all.filter(({ errors }) => errors <= maxErrors);
        for (const find of everyWay(proteins, { name: '', sequence }, options)) {
          expect(find({})[0]).toEqual(all.toSorted(byEdits)[0]);
          expect(find({ maxErrors })).toEqual(options.gaps ? stretchesOf(within) : within);
        }
      },
    );
    fc.assert(property, { numRuns: 25, endOnFailure: true });
  });
});
