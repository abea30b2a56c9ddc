import { expect, test } from 'vitest';
import { oneToALine } from '../../../src/match/read/markers/line.js';
import { workbook } from '../../support/workbooks.js';
import { reading } from './reading.js';

const PROTEIN =
  'MTMITDSLAVVLQRRDWENPGVTQLNRLAAHPPFASWRNSEEARTDRPSQQLRSLNGEWRFAWFPAPEAVPESWLECDLPEADTVVVPSNWQMHGYDAPIYTNVTYPITVNPPFVPTENP';
const cut = (text: string, width: number) => text.match(new RegExp(`.{1,${width}}`, 'g'));
const blocks = (line: string) => cut(line, 10).join(' ');
const laidOut = (protein: string, width: number, write: (line: string, before: number) => string) =>
  cut(protein, width)
    .map((line, at) => write(line, at * width))
    .join('\n');
const ruler = (line: string, before: number, first = 10) =>
  Array.from({ length: Math.floor((line.length + 10 - first) / 10) }, (_, at) =>
    String(before + first + 10 * at).padStart(10),
  ).join(' ');
const sq = (protein: string, kind = 'AA') =>
  `SQ   SEQUENCE   ${protein.length} ${kind};  13562 MW;  9D295EF4 CRC64;\n`;

const PAGES: Record<string, (protein: string) => string> = {
  'UniProt’s ruler': (protein) => laidOut(protein, 50, (line, at) => `${ruler(line, at)}\n${blocks(line)}`),
  'ProtParam’s ruler': (protein) =>
    laidOut(protein, 60, (line, at) => `${ruler(line, at)} \r\n${blocks(line)} \r\n\r`),
  'a number over each block': (protein) =>
    laidOut(protein, 10, (line, at) => `${ruler(line, at).trim()}\n${line}`),
  'a ruler from 1, with ticks': (protein) =>
    laidOut(protein, 40, (line, at) => `${ruler(line, at, 1)}\n|    .    |\n${line}`),
  'an SQ block': (protein) => `${sq(protein)}${laidOut(protein, 60, (line) => `     ${blocks(line)}`)}\n//`,
  'an SQ block with no end': (protein) => `${sq(protein)}${laidOut(protein, 60, blocks)}`,
  'EMBL’s SQ block': (protein) =>
    sq(protein, 'BP') + laidOut(protein, 60, (line, at) => `  ${blocks(line)}   ${at + line.length}`),
  'numbers at the ends': (protein) =>
    laidOut(protein, 60, (line, at) => `${blocks(line)}   ${at + line.length}`),
};

test.for(Object.keys(PAGES))('a protein of any length is read from %s', async (name) => {
  for (let length = 45; length <= PROTEIN.length; length++) {
    const protein = PROTEIN.slice(0, length);
    const page = PAGES[name](protein);
    expect((await reading(page, 'HT')).letters).toEqual([protein]);
    expect((await reading(`>p\n${page}\n>q\nKLM`, 'HT')).letters).toEqual([protein, 'KLM']);
    const together = await reading(`${page}\nDSLAVVLQRRDW\nHT`);
    expect([together.letters, together.written]).toEqual([[protein], ['DSLAVVLQRRDW', 'HT']]);
  }
});

test('a note says how much was read under a ruler', async () => {
  const { said } = await reading(PAGES['UniProt’s ruler'](PROTEIN), 'HT');
  expect(said).toContain('Lines 1 to 6 of the file were read as one sequence, of length 120');
});

test.for([
  ['UniProt’s ruler', [2, 2], 'numbered 110 where 60 should be'],
  ['a number over each block', [2, 2], 'numbered 30 where 20 should be'],
  ['an SQ block with no end', [2, 1], 'has 60 of its 120 letters'],
] as const)('%s with a line missing is refused', async ([name, [from, count], message]) => {
  const page = PAGES[name](PROTEIN).split('\n').toSpliced(from, count).join('\n');
  await expect(reading(page, 'HT')).rejects.toThrow(message);
});

test.for(['UniProt’s ruler', 'an SQ block'])(
  'a stray character in %s is named, with its line',
  async (name) => {
    await expect(reading(PAGES[name](PROTEIN.replace('D', '?')), 'HT')).rejects.toThrow(
      'Line 2 of the file has "?"',
    );
  },
);

const [FIRST, SECOND] = [PROTEIN.slice(0, 70), PROTEIN.slice(70, 100)];

test.for([
  [
    'UniProt’s TSV',
    `Entry\tEntry Name\tProtein names\tLength\tSequence\nP1\tA_ECOLI\tLactase, beta\t70\t${FIRST}\nP2\tB_ECOLI\t\t30\t${SECOND}`,
  ],
  ['a CSV with a title', `Our constructs,,\n,,\nsequence,Name,mass\n${FIRST},P1,7.1\n${SECOND},P2,3`],
  ['a German sheet', `Nr;Bezeichnung;Sequenz\n1;P1;${FIRST}\n2;P2;${SECOND}`],
  ['headings in capitals', `ID,AA\nP1,${FIRST}\nP2,${SECOND}`],
  ['no header', `P1\t${FIRST.toLowerCase()}\nP2\t${SECOND.toLowerCase()}`],
  [
    'a workbook',
    {
      Read: [['me first']],
      Proteins: [
        ['Name', 'Sequence'],
        ['P1', blocks(FIRST)],
        ['P2', SECOND],
      ],
    },
  ],
] as const)('proteins are read from a table: %s', async ([, table]) => {
  const file = typeof table === 'string' ? table : await workbook(table as never);
  const { names, letters, said } = await reading(file, 'HT');
  expect([names, letters]).toEqual([
    ['P1', 'P2'],
    [FIRST, SECOND],
  ]);
  expect(said).toContain('The proteins are from column');
  await expect(reading(file)).rejects.toThrow('There are only proteins in the file');
});

test('a table of peptides is not taken for proteins', async () => {
  await expect(reading('name,sequence,score\na,TECQRK,1\nb,KLMK,2', FIRST)).rejects.toThrow(
    'as the option markers',
  );
});

test.for([
  ['DSLAVV QRRDWENPG  NPGVTQ', ['DSLAVV', 'QRRDWENPG', 'NPGVTQ']],
  ['SIINFEKL GILGFVFT, HT', ['SIINFEKL', 'GILGFVFT', 'HT']],
  ['C-x(2, 4)-C N-{P}-[ST]', ['C-x(2, 4)-C', 'N-{P}-[ST]']],
  ['GTAAAACGACGGCCAGT caggaaacagctatgac', ['GTAAAACGACGGCCAGT', 'caggaaacagctatgac']],
])('the spaces of %j part markers', ([typed, markers]) =>
  expect(
    oneToALine(typed)
      .split('\n')
      .map((line) => line.trim()),
  ).toEqual(markers),
);

test.for([
  'GTA AAA CGA CGG',
  'GTGYC AGCMG CCGCG GTAA',
  'TAMRA GTAAAACGACGGCCAGT',
  'ALA GLY SER',
  'Spiff TECQRKMN',
  'MY PEPTIDE: TECQRKMN',
  'C-x(2) -C-H',
])('the spaces of %j do not', (typed) => expect(oneToALine(typed)).toBe(typed));

test('spaces in a list of markers get advice about spaces', async () => {
  await expect(reading(FIRST, 'HT\nDSLAVV QRRDWE NPG')).rejects.toThrow('give each a line of its own');
});
