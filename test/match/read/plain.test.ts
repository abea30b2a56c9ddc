import { describe, expect, test } from 'vitest';
import { english } from '../../../src/language/say.js';
import { spell } from '../../../src/match/rules/proteins.js';
import { Mistake } from '../../../src/language/mistake.js';
import { oneToALine } from '../../../src/match/read/markers/line.js';
import { read } from '../rules/searching.js';
import { namesOf, reading } from './reading.js';

const PROTEIN = 'STTECQLKDNRAWTSLFIHTGHTECA';
const BLOCKS = '        1 sttecqlkdn rawtslfiht\n       21 ghteca\n';

function contents(file: string, list?: string) {
  const { proteins, markers, notes } = read(file, list);
  return {
    names: namesOf(proteins),
    proteins: spell(proteins.residues).trim(),
    markers: markers.map(({ name, sequence }) => (name ? `${name}=${sequence}` : sequence)),
    notes: notes.map((note) => english(note)),
  };
}

describe('a file gives the clean file’s protein and markers, with no note,', () => {
  test.for([
    ['as plain lines', `${PROTEIN}\nTECQ\nHT`],
    ['with CRLF and empty lines at the end', `${PROTEIN}\r\nTECQ\r\nHT\r\n\r\n \r\n`],
    ['in lower case, with space around', ` ${PROTEIN.toLowerCase()}\t\ntecq \n\u00A0ht`],
    ['with final stops', `${PROTEIN}*\nTECQ*\nHT`],
    ['as GenBank’s blocks', `ORIGIN\n${BLOCKS}//\n\nTECQ\nHT`],
    ['as FASTA', `>p\n${PROTEIN}\n>\nTECQ\n>\nHT`],
    [
      'as untidy FASTA',
      '\r\n> p a protein\r\nsttecq lkdnr\r\n\r\nAWTSLFIHTGHTECA*\r\n>\r\nTE\r\nCQ\r\n>\r\nHT',
    ],
    ['as blocks under a header', `>p\n${BLOCKS}>\nTECQ\n>\nHT`],
  ])('%s', async ([, file]) => {
    expect(await reading(file)).toMatchObject({ letters: [PROTEIN], written: ['TECQ', 'HT'], notes: [] });
  });
});

test.for([
  [`# Lab 3\n\n${PROTEIN}\n# markers\nTECQ\n  # one more\nHT`, '3 lines of the file are comments'],
  [
    '>p\r\nsttecq lkdnr\r\n# half\r\nAWTSLFIHTGHTECA*\r\n>\r\nTECQ\r\n>\r\nHT',
    'Line 3 of the file is a comment',
  ],
  [`; old\n>p\n;note\n${PROTEIN}\n>\nTE\n; CC\nCQ\n>\nHT`, '3 lines of the file are comments'],
])('the comments of %j are skipped and counted', ([file, note]) => {
  expect(contents(file)).toMatchObject({
    proteins: PROTEIN,
    markers: ['TECQ', 'HT'],
    notes: [expect.stringContaining(note)],
  });
});

test('names are kept whole', () => {
  expect(contents('> xx|AB-12|genome a protein\nAC*\n>b\tc\nDE*\n', 'My motif: tecq\n>m|1 x\nHT')).toEqual({
    names: ['xx|AB-12|genome', 'b'],
    proteins: 'AC DE',
    markers: ['My motif=TECQ', 'm|1=HT'],
    notes: [],
  });
});

test.for([
  ['C-x(2,4)-[DE]-{P}-H.', true],
  ['c – x(2) – h', true],
  ['N{P}[ST]', true],
  ['R-G-D', true],
  ['RG-D', false],
  ['RGD--', false],
])('whether %s is a pattern: %s', ([marker, isPattern]) => {
  expect(Boolean(read(PROTEIN, marker).markers[0].pattern)).toBe(isPattern);
});

test('typed markers are parted by commas and semicolons, but not inside a repeat', () => {
  expect(oneToALine('HT, C-x(2,4)-H;Spiff: TECQ,')).toBe('HT\n C-x(2,4)-H\nSpiff: TECQ');
});

test.for([
  ['line 1 is empty', '\nHT', undefined, 'Line 1 should be the protein, but it is empty'],
  ['a marker is empty', `${PROTEIN}\nHT\n\nHT`, undefined, 'Sequence 2 is empty'],
  ['x may be meant as any residue', `${PROTEIN}\nCxxC`, undefined, 'the pattern C-x(2)-C'],
  ['gaps are dropped', 'AC--D.E\nHT', undefined, 'Alignment gaps'],
  ['the protein is DNA', 'ATGGCGTACGTTAGC\nATG', undefined, 'This looks like DNA'],
  ['a marker is DNA', `${PROTEIN}\nHT\nATGGCGTACGTTAGC`, undefined, 'Sequence 2 looks like DNA'],
  ['a protein is wrapped', `${PROTEIN}\n${PROTEIN}\nHT`, undefined, 'wrapped over several lines'],
  ['lines are joined', `${PROTEIN}\n${PROTEIN}`, 'HT', '2 lines with no header were joined'],
  [
    'a proteome has no markers',
    `>a\n${PROTEIN}\n>b\n${PROTEIN.repeat(3)}`,
    undefined,
    'proteins with no markers',
  ],
  ['a record is empty', `>a\n>b\n${PROTEIN}`, 'HT', '1 protein has no residues'],
  ['two proteins share a name', '>a\nAC\n>a\nDE', 'HT', 'More than one protein is named a'],
  ['a title is one word', `Homework\n${PROTEIN}\nHT`, undefined, '"Homework", was read as the protein'],
  [
    'markers have a heading',
    `${PROTEIN}\npeptide\nHT`,
    undefined,
    'Line 2 of the file, "peptide", was read as a marker',
  ],
  ['a list of markers has a heading', PROTEIN, 'peptide\nHT', 'The markers are from column "peptide"'],
  ['a marker is in three-letter codes', `${PROTEIN}\nArgGlyAsp`, undefined, '"ArgGlyAsp" was read as RGD'],
  ['a word ends the list', `${PROTEIN}\nHT\nTotal`, undefined, '"Total", was read as a marker'],
  ['a marker may be in three-letter codes', `${PROTEIN}\nARGGLYASP`, undefined, 'write them like Ala-Gly'],
])('a note says so when %s', ([, file, markers, note]) => {
  expect(contents(file, markers).notes.join('\n')).toContain(note);
});

test.for([
  [`My protein\n${PROTEIN}\nHT`, 'Line 1 of the file has a space in "My protein"'],
  [`${PROTEIN}\nHT\nTE3Q`, 'Line 3 of the file has "3"'],
  [`${PROTEIN}\n"HT"`, 'Line 2 of the file has a quote'],
  [`${PROTEIN}\nTЕCQ`, 'Line 2 of the file has the character U+0415'],
  [`${PROTEIN}\nSpiff,TECQ`, 'like Spiff: TECQ'],
  [`>a\nAC\n\nD?E\n>m\nHT`, 'Line 4 of the file has "?"'],
  [`>a\nACDE>b\nHT`, 'A FASTA header must start a line of its own'],
  [`${PROTEIN}\nC-x(4,2)-H`, 'Line 2 of the file has "C-x(4,2)-H", which is neither letters nor a pattern'],
  [`${PROTEIN}\nC-[DE-H`, 'neither letters nor a pattern'],
  [`${PROTEIN}\nTEKsuccQ`, 'can be read as TEKSUCCQ or TEKQ'],
  [`${PROTEIN}\nC-x2-H`, 'repeats in brackets'],
  ['Arg-Gly-Asp\nHT', 'three-letter codes'],
  ['1 sttecqlkdn\n21 ghteca\nHT', 'Line 2 of the file is numbered 21 where 11 should be'],
  [`>p\n\n${BLOCKS}\nA?\n>m\nHT`, 'Line 6 of the file has "?"'],
  ['LOCUS       P1   26 aa\nHT', 'is cut short: it has 0 of its 26 letters'],
  ['CLUSTAL W\n\np1 AC-D', 'There are only proteins'],
  ['@read1\nACGT\n+\nIIII', 'save it as FASTA'],
  [`${PROTEIN}\n\n`, 'no markers'],
  [`>p\n${PROTEIN}\nHT`, 'each under a header of its own'],
  ['# nothing', 'only comments'],
])('%j is refused: %s', ([file, message]) => {
  expect(() => contents(file)).toThrow(Mistake);
  expect(() => contents(file)).toThrow(message);
});
