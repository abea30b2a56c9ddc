// Files as biologists bring them, through the terminal and through Discord. test/files/sequences has the details.
import readXlsxFile from 'read-excel-file/node';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parseTable } from '../../../src/files/tables/delimited.js';
import { GENPEPT, PIR, PROSITE, STOCKHOLM, UNIPROT } from '../read/samples.js';
import { example } from '../../support/examples.js';
import { scratchFile } from '../../support/scratch.js';
import { labmate } from '../../support/terminal.js';
import { workbook } from '../../support/workbooks.js';
import { type Lab, startLab } from '../../support/bot/lab.js';

let lab: Lab;
beforeAll(async () => void (lab = await startLab()));
afterAll(() => lab.close());

const PROTEIN = '; a comment\n>demo\nSSRDVEMLHYTGKAAYGGFMRPLAPTRSS\n';
const file = (data, name = 'input.txt') => ({ name, data });

/** Each row of a CSV of results as "name errors start–end". */
const places = (csv: string) =>
  parseTable(csv)
    .rows.slice(1)
    .map(({ cells: [, name, , , errors, , start, end] }) => `${name} ${errors} ${start}–${end}`.trim());

describe.for([
  [
    'modified peptides',
    PROTEIN,
    'DVEM[Oxidation]LHYTGK\n[Acetyl]-SSRDV\nR.DVEM(ox)LHYTGK.A',
    ['0 4–13', '0 1–5', '0 4–13'],
    'Modifications were taken off 3',
  ],
  ['three-letter codes', PROTEIN, 'H-Tyr-Gly-Gly-Phe-Met-OH', ['0 16–20'], 'was read as YGGFM'],
  ['regular expressions', PROTEIN, 'P..P.R\n^S{2}[KR]D', ['0 22–27', '0 1–4'], '2 motifs'],
  ['a wrapped pattern', PIR, 'K-x(2)-\nY-I.', ['0 2–6'], 'was joined'],
  [
    'a table',
    STOCKHOLM,
    'name,sequence,score\none,AKQR,1\ntwo,"G(2)-x(1,2)-W",2',
    ['one 0 7–10', 'two 0 1–5'],
    'from column "sequence"',
  ],
  ['prosite.dat', UNIPROT, PROSITE, ['KINASE_SITE 0 2–5', 'NO_CYSTEINE 0 1–12'], '1 profile'],
  ['GenPept', GENPEPT, 'GKA', ['0 2–4'], 'read as GenPept'],
])('%s', ([, proteins, markers, expected, note]) => {
  test('in the terminal', async () => {
    const { stdout, stderr } = await labmate(
      ['match', '-', '--markers', scratchFile('markers', markers), '--format', 'csv'],
      { input: proteins },
    );
    expect(places(stdout)).toEqual(expected);
    expect(stderr).toContain(note);
  });

  test('in Discord', async () => {
    const reply = await lab.user('Ann').type('/match', { file: file(proteins), markers: file(markers) });
    expect(places(reply.files[0].text)).toEqual(expected);
    expect(reply.text).toContain(note);
  });
});

test('no match runs from the end of a protein into the marker under it', async () => {
  const reply = await lab.user('Ann').type('/match marker:CAT max-errors:0', { file: example('test.txt') });
  expect(reply.text).toContain('0 of 1 found');
  expect(reply.text).toContain('each was read as a protein of its own');
});

test('a workbook of markers gets a workbook back, with its other columns', async () => {
  const markers = await workbook([
    ['Peptide', 'Score', 'Measured by'],
    ['YGGFM', 41.5, 'Ann'],
  ]);
  const reply = await lab
    .user('Ann')
    .type('/match', { file: file(PROTEIN), markers: file(markers, 'peptides.xlsx') });
  expect(reply.files[0].name).toBe('matches.xlsx');
  const [{ data }] = await readXlsxFile(Buffer.from(reply.files[0].data));
  expect(Object.fromEntries(data[0].map((heading, at) => [heading, data[1][at]]))).toMatchObject({
    sequence: 'YGGFM',
    start: 16,
    Score: 41.5,
    'Measured by': 'Ann',
  });
});
