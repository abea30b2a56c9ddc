import { expect, test } from 'vitest';
import { match } from '../../../src/index.js';
import { AMINO_ACIDS, randomFrom } from './random.js';
import { fasta, proteome } from './searching.js';

/** It has 27F at 3–22, and the other strand has it at 26–45. */
const GENE = 'TTAGAGTTTGATCATGGCTCAGAACCTGAGCCAGGATCAAACTCTGG';
/** The other strand has this at 9–28. */
const REVERSE = 'CAGGTTCTGAGCCATGATCA';
const FOUND = 'This is DNA or RNA, so both strands were searched.';

test.for([
  ['a primer', GENE, REVERSE],
  ['small letters', GENE.toLowerCase(), REVERSE.toLowerCase()],
  ['RNA', GENE.replaceAll('T', 'U'), REVERSE.replaceAll('T', 'U')],
  ['a degenerate primer', GENE, 'CARGTNYTGWGCCMTGRTYA'],
  ['a labelled probe', GENE, `5'-FAM-${REVERSE}-BHQ1-3'`],
  ['labels with no marked ends', GENE, `FAM-${REVERSE}-BHQ1`],
  ['a supplier’s code and spaces', GENE, '/5Phos/CAG GTT CTG AGC CAT GAT CA'],
  ['a pattern', GENE, 'C-A-G-G-T-[CT]-x(2)-G-A-G-C-C-A-T-G-A-T-C-A'],
  ['a gene with a long unread end', GENE + 'N'.repeat(5000), REVERSE],
])('%s is sought on both strands unasked, however it is given', async ([, gene, primer]) => {
  for (const [input, options] of [
    [`${gene}\n${primer}`, {}],
    [`>gene\n${gene}\n>primer\n${primer}`, {}],
    [`>gene\n${gene}`, { markers: primer }],
    [`>gene\n${gene}`, { markers: `name\tsequence\nR\t${primer}` }],
    [gene, { marker: primer }],
  ] as const) {
    const [unasked, asked] = [await match(input, options), await match(input, { ...options, dna: true })];
    expect(unasked.rows).toMatchObject([{ errors: 0, start: 9, end: 28, strand: '-' }]);
    expect(unasked).toEqual({ rows: asked.rows, notes: [expect.stringContaining(FOUND), ...asked.notes] });
  }
});

test.for([
  ['a protein', 'STTECQLKDNRAWTSLFIHTGHTECA', 'TTECQ\nGATTACA'],
  ['a short sequence', 'GATTACAGATTACA', 'TGTAATC'],
  ['silk, whose letters are all IUPAC codes', 'GAGAGSGAAGTCGAGAGSGAGAGYGAGAGSGAGAGS', 'GAGAG'],
  ['a repeat of two letters', 'AAT'.repeat(20), 'ATTATT'],
  ['a protein among genes', `${fasta([GENE.repeat(100)])}>protein\nMKLVEF`, REVERSE],
  ['a peptide among primers', GENE, `${REVERSE}\nPEPTIDE`],
  ['a peptide of IUPAC codes', GENE, 'MKVAHDRW'],
  ['a peptide with I among primers', GENE, `${REVERSE}\nMKTAYIAK`],
  ['a modified peptide', GENE, 'K.LVEM[+16]FDPK.A'],
])('%s is compared letter by letter', async ([, sequences, markers]) => {
  const unasked = await match(sequences, { markers });
  expect(unasked.rows[0]).not.toHaveProperty('strand');
  expect(unasked).toEqual(await match(sequences, { markers, dna: false }));
});

test.for([{ dna: false }, { il: true }])('%j keeps a primer to one strand', async (options) => {
  const { rows, notes } = await match(GENE, { marker: REVERSE, maxErrors: 0, ...options });
  expect(rows).toMatchObject([{ errors: null }]);
  expect(notes.join()).not.toContain(FOUND);
});

test('a primer with inosine is refused for that letter, and not compared as a peptide', async () => {
  await expect(match(GENE, { marker: 'CAGGTICTGAGCCITGATCA' })).rejects.toThrow(/letter I.*dna:false/);
});

test('a stray word among primers is refused, and does not turn them into peptides', async () => {
  const markers = `name,sequence\na,${REVERSE}\nb,pending\nc,${GENE.slice(2, 22)}`;
  await expect(match(GENE, { markers })).rejects.toThrow('Sequence 2 has the letter P');
});

test('a best match has the note on chance just when 0.05 places or more are expected', async () => {
  const { letters, edited, cut, below } = randomFrom(5);
  const proteins = Array.from({ length: 20 }, () => letters(AMINO_ACIDS, 200));
  const marker = Array.from({ length: 40 }, () => edited(cut(proteins[0], 4 + below(10)), below(4)));
  for (const options of [{}, { gaps: true }, { each: true }]) {
    const { rows } = await match(fasta(proteins), { marker, chance: true, ...options });
    const noted = rows.map(({ note }) => note === 'It is no better than chance.');
    expect(noted).toEqual(rows.map(({ expected }) => expected >= 0.05));
    expect(new Set(noted).size).toBe(2);
  }
});

test('the places within max-errors have no note on chance', async () => {
  const { rows } = await match('STTECQLKDNRAWTSLFIHTGHTECA\nHT', { maxErrors: 0 });
  expect(rows.map(({ note }) => note)).toEqual([null, null]);
});

test('coverage is that of each marker’s best places, less the inexact ones that chance explains', async () => {
  const { letters, edited, cut, below } = randomFrom(8);
  for (let round = 0; round < 30; round++) {
    const first = letters(AMINO_ACIDS, 150);
    const proteins = [edited(first, 12), first, letters(AMINO_ACIDS, 300), edited(first, 12)];
    const marker = Array.from({ length: 12 }, () => edited(cut(first, 4 + below(12)), below(3)));
    const options = { marker, maxErrors: below(4), gaps: round % 2 === 0 };
    const { rows: places } = await match(fasta(proteins), { ...options, chance: true });
    const counted = places.filter(
      (place) =>
        place.start !== null &&
        (place.errors === 0 || place.expected < 0.05) &&
        !places.some((other) => other.marker === place.marker && other.errors < place.errors),
    );
    const wanted = proteins.flatMap((_, index) => {
      const own = counted.filter(({ protein }) => protein === `p${index}`);
      const covered = new Set(own.flatMap(({ start, matched }) => [...matched].map((_, at) => start + at)))
        .size;
      const markers = new Set(own.map((place) => place.marker)).size;
      return markers > 0 ? [{ protein: `p${index}`, covered, markers }] : [];
    });
    expect((await match(fasta(proteins), { ...options, coverage: true })).rows).toMatchObject(wanted);
  }
});

test('GroEL’s peptides cover only GroEL with errors allowed, and those of albumin nothing', async (context) => {
  const proteins = proteome(context);
  const groEl = proteins.findIndex((protein) => protein.includes('AAVEEGVVAGGGVALIR'));
  const own = proteins[groEl].split(/(?<=[KR])(?!P)/).filter(({ length }) => length >= 6);
  const marker = [...own, 'YLYEIAR', 'AEFVEVTK'];
  for (const options of [{ maxErrors: 1 }, { gaps: true }, { maxErrors: 2 }]) {
    const { rows, notes } = await match(fasta(proteins), { marker, coverage: true, ...options });
    expect(rows).toMatchObject([{ protein: `p${groEl}`, markers: 33, unique: 33 }]);
    expect(notes).toEqual([expect.stringContaining('Sequence 34 and Sequence 35.')]);
  }
});
