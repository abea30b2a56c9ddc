import { describe, expect, test } from 'vitest';
import { headerOf } from '../../../src/match/rules/proteins.js';
import { reading } from './reading.js';
import { CLUSTAL, GENPEPT, PIR, PROSITE, STOCKHOLM, UNIPROT } from './samples.js';

const FORMATS = Object.entries({
  UniProt: UNIPROT,
  GenPept: GENPEPT,
  PIR,
  Clustal: CLUSTAL,
  Stockholm: STOCKHOLM,
});

describe.for(FORMATS)('%s', ([format, text]) => {
  test('gives its names, letters and descriptions, and a note names the format', async () => {
    const { names, letters, proteins, said } = await reading(text.replaceAll('\n', '\r\n'), 'KQ');
    expect({ names, letters }).toEqual({
      names: ['ONE_TEST', 'TWO_TEST'],
      letters: ['MKTAYIAKQRQI', 'GGKAW'],
    });
    expect(headerOf(proteins, 0).description).toBe(format === 'Clustal' ? '' : 'First protein');
    expect(said).toContain(`2 entries of the file were read as ${format}.`);
  });

  test('can hold markers', async () => {
    expect((await reading('ACD', text)).written).toEqual(['ONE_TEST=MKTAYIAKQRQI', 'TWO_TEST=GGKAW']);
  });
});

test.for([
  ['FASTA', '>a b\nMKTAYIAKQR\nQI\n>c\nGGKAW\n'],
  ['UniProt', UNIPROT],
  ['GenPept', GENPEPT.replace('\n\n', '\n')],
])('a long %s file is read in parts, with its lines still counted', async ([, text]) => {
  const many = text.repeat(3000);
  const { letters } = await reading(many, 'KQ');
  expect(letters.join()).toBe(Array(3000).fill('MKTAYIAKQRQI,GGKAW').join());
  const lines = text.split('\n').length - 1;
  const stray = text.split('\n').findIndex((line) => /ggkaw/i.test(line)) + 1;
  await expect(reading(many + text.replace(/ggkaw/i, 'GG?AW'), 'KQ')).rejects.toThrow(
    `Line ${(3000 * lines + stray).toLocaleString('en')} of the file has "?"`,
  );
});

test('a flat file’s numbers and spaces are dropped, as a web page gives them too', async () => {
  const pasted = GENPEPT.replace('        1 ggkaw', '\u00A0\u00A01234567890\tgg\u00A0kaw 5');
  expect((await reading(pasted, 'KQ')).letters).toEqual(['MKTAYIAKQRQI', 'GGKAW']);
});

test.for([':', '/', '!', 'é'])('a stray %s among a flat file’s letters is named', async (stray) => {
  await expect(reading(GENPEPT.replace('ggkaw', `gg${stray}aw`), 'KQ')).rejects.toThrow(
    new RegExp(`^Line 12 of the file has .* in "gg${stray}aw"`),
  );
});

test('markers may follow a flat file’s one entry', async () => {
  const [entry] = UNIPROT.split(/(?<=\/\/\n)/);
  expect(await reading(`${entry}\nKQR\nAY`)).toMatchObject({
    letters: ['MKTAYIAKQRQI'],
    written: ['KQR', 'AY'],
  });
});

test.for([
  ['an entry was edited', UNIPROT.replace('GGKAW', 'GGK'), 'states 5 letters, but has 3'],
  [
    'an entry has no sequence',
    `${UNIPROT}ID   X; SV 1; 9 BP.\nCO   join(A:1..9)\n//`,
    'on line 12 of the file has no sequence',
  ],
  [
    'a release opens with a notice',
    `GBBCT1.SEQ  Genetic Sequence Data Bank\n\n${GENPEPT}`,
    'before the first entry, on line 3',
  ],
  ['an alignment stops short', CLUSTAL.replace(/TWO_TEST +AW.*/, ''), 'may be cut short'],
  ['a PIR record has no title', '>P1;a\nMKTAY\nIAKQR\n', '"MKTAY", is where PIR has a title'],
  ['a PIR record has a chain break', '>P1;a\ntitle\nMKT/AY*\n', 'were dropped from the record on line 1'],
])('a note says so when %s', async ([, file, note]) => {
  expect((await reading(file, 'KQ')).said).toContain(note);
});

test('rows of an alignment that share a name stay apart', async () => {
  expect((await reading(CLUSTAL.replaceAll('TWO', 'ONE'), 'KQ')).letters).toEqual(['MKTAYIAKQRQI', 'GGKAW']);
});

test('prosite.dat gives its patterns with their names, and counts its profiles', async () => {
  const { written, markers, said } = await reading('ACD', PROSITE);
  expect(written).toEqual(['KINASE_SITE=K-x(2)-[YF].', 'NO_CYSTEINE=<{C}*>.']);
  expect(markers.map(({ pattern }) => pattern.wholeProtein)).toEqual([false, true]);
  expect(said).toContain('1 profile in the markers file was skipped');
});

test('a PA line is a parent in an EMBL entry, and a pattern on its own', async () => {
  const embl = [
    'ID   AAA00001; SV 1; linear; mRNA; STD; PLN; 12 BP.',
    'PA   X00001.1',
    'SQ   Sequence 12 BP;',
    '     atggcgtacg tt        12',
    '//',
  ].join('\n');
  expect(await reading(embl, 'ATG')).toMatchObject({ names: ['AAA00001'], letters: ['ATGGCGTACGTT'] });
  expect((await reading('ACD', 'PA   N-{P}-[ST].')).written).toEqual(['N-{P}-[ST].']);
});

const PROTEOME = [60, 300, 120]
  .map((length, at) => `>p${at}\n${'ACDEFGHIKL'.repeat(length / 10)}\n`)
  .join('');

test.for([
  ['a proteome has no markers', PROTEOME, undefined, 'sequences-only-proteins'],
  ['a flat file has no markers', UNIPROT, undefined, 'sequences-only-proteins'],
  ['a flat file is cut short', UNIPROT.slice(0, -7), 'KQ', 'sequences-entry-cut'],
  ['prosite.dat is given as the proteins', PROSITE, 'KQ', 'sequences-patterns-as-proteins'],
  [
    'prosite.dat is cut short',
    'ACD',
    PROSITE.slice(0, PROSITE.indexOf('PA   [YF]')),
    'sequences-pattern-cut',
  ],
  ['prosite.dat has only profiles', 'ACD', 'ID   A; MATRIX.\n//', 'sequences-only-profiles'],
  ['a protein is in three-letter codes', '>p\nMet Lys Thr Ala', 'KQ', 'sequences-three-letter-codes'],
])('it is refused when %s', async ([, file, markers, code]) => {
  await expect(reading(file, markers)).rejects.toMatchObject({ code });
});

test('a protein with a few long markers is no proteome', async () => {
  const [short, long, middle] = PROTEOME.split(/(?=>)/);
  expect((await reading(long + short + middle)).markers).toHaveLength(2);
});

test.for([
  ['wrapped at 60', [60, 60, 23], [143]],
  ['wrapped once', [60, 8], [68]],
  ['wrapped narrowly', [12, 12, 7], [31]],
  ['double-spaced', [60, 0, 60, 0, 23], [143]],
  ['two wrapped proteins', [60, 23, 60, 60, 5], [83, 125]],
  ['a wrapped protein and markers', [60, 60, 23, 9, 9, 5], [143, 9, 9, 5]],
  ['a protein and markers', [26, 8, 9, 5], [26, 8, 9, 5]],
  ['a protein and one marker', [26, 8], [26, 8]],
  ['peptides of one length', [9, 9, 9], [9, 9, 9]],
  ['a protein and its mutant', [300, 300], [300, 300]],
  ['two proteins with space between', [26, 0, 26], [26, 26]],
])('lines with no header are joined only if they look wrapped: %s', async ([, widths, lengths]) => {
  const { letters, said } = await reading(widths.map((width) => 'W'.repeat(width)).join('\n'), 'KQ');
  expect(letters.map(({ length }) => length)).toEqual(lengths);
  expect(said).toMatch(
    lengths.length < widths.filter(Boolean).length ? /were joined/ : /a protein of its own/,
  );
});

test('DNA gets a note that names the option, and protein with that option gets one too', async () => {
  expect((await reading('>d\nATGGCGTACGTTAGC', 'ATG')).said).toContain('use the option dna');
  expect((await reading('>d\nATGGCGTACGTTAGC', 'ATG', { dna: true })).said).toBe('');
  expect((await reading(UNIPROT, 'ATG', { dna: true })).said).toContain('This looks like protein');
});
