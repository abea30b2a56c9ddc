import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { english } from '../../../src/language/say.js';
import { Mistake } from '../../../src/language/mistake.js';
import { readContents } from '../../../src/files/contents.js';
import { otherCells } from '../../../src/files/tables/table.js';
import { edited, workbook, workbookOfXml } from '../../support/workbooks.js';

const MiB = 2 ** 20;
const read = async (bytes, suits?) => (await readContents(await bytes, MiB, 'It', suits)).table;
const cellsOf = async (bytes) => (await read(bytes)).rows.map(({ cells }) => cells);
const refusal = (bytes) => read(bytes).catch((error) => error.code);

test('a sheet gives its cells as text, with their types and the numbers of their rows', async () => {
  const bytes = await workbook([[' Größe & <co> ', 0.1, new Date('2026-03-04')], [], [null, true, 1e21]]);
  const { rows, notes } = await read(bytes);
  expect(rows).toEqual([
    { line: 1, cells: ['Größe & <co>', '0.1', '2026-03-04'], types: ['text', 'number', 'date'] },
    { line: 3, cells: ['', 'TRUE', '1e+21'], types: ['text', 'text', 'number'] },
  ]);
  expect(notes.map((note) => english(note))).toEqual(['The sheet "Sheet1" was read.']);
  expect((await read(gzipSync(bytes))).rows).toEqual(rows);
});

test.for([
  ['<c r="A1"><v>0.10000000000000001</v></c>', '0.1'],
  ['<c r="A1"><f>0.1+0.2</f><v>0.30000000000000004</v></c>', '0.30000000000000004'],
  ['<c r="A1" t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
  ['<c r="A1"><f>B1*2</f><v></v></c>', '=B1*2'],
])('%s is %s', async ([cell, text]) => {
  expect(await cellsOf(workbookOfXml(`<row r="1">${cell}</row>`))).toEqual([[text]]);
});

test('the first sheet that suits is read, never a hidden one, and the others are named', async () => {
  const sheets = await workbook({ Key: [[9]], Blank: [[]], About: [['Hello']], Week: [[1]], Next: [[2]] });
  const bytes = edited(sheets, (xml) => xml.replace('name="Key"', '$& state="hidden"'), 'xl/workbook.xml');
  const { rows, notes } = await read(bytes, ([first]) => first.types[0] === 'number');
  expect(rows[0].cells).toEqual(['1']);
  expect(english(notes[0])).toContain('The sheet "Week" was read, and not "About" or "Next".');
});

test('a workbook that unpacks past the limit is refused, even if it lies about its size', async () => {
  const bomb = edited(await workbook([[1]]), (xml) => xml + ' '.repeat(2 * MiB));
  expect(await refusal(bomb)).toBe('file-too-large');
  const directoryEntry = bomb.lastIndexOf('xl/worksheets/sheet1.xml') - 46;
  bomb.writeUInt32LE(1000, directoryEntry + 24);
  expect(await refusal(bomb)).toBe('workbook-damaged');
});

test('one cell in the far corner is refused, but a style there is not', async () => {
  const corner = (cell) => workbookOfXml(`<row r="1"><c r="A1"><v>1</v></c></row>${cell}`);
  expect(await refusal(corner('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'))).toBe(
    'workbook-too-many-cells',
  );
  expect(await cellsOf(corner('<row r="1048576"><c r="XFD1048576" s="0"/></row>'))).toEqual([['1']]);
});

test('other zips, and empty or cut workbooks, are each told apart', async () => {
  const zipOf = (path) => read(zipSync({ [path]: strToU8('text') })).catch((error) => error.message);
  expect(await zipOf('word/document.xml')).toContain('It is a document.');
  expect(await zipOf('proteins.fasta')).toContain('It is an archive.');
  expect(await refusal(workbook([[]]))).toBe('file-empty');
  expect(await refusal((await workbook([[1]])).subarray(0, -30))).toBe('workbook-damaged');
});

test('damage to a workbook’s bytes or XML crashes nothing', async () => {
  const good = await workbook([
    ['a', 'b'],
    [1.5, new Date(0)],
  ]);
  const noise = fc.constantFrom(
    '',
    '<',
    '>',
    '"',
    '/',
    '9999999',
    '&',
    'e',
    '-',
    '<row>',
    '</c>',
    ' t="d"',
    '\0',
  );
  const parts = fc.constantFrom('worksheets/sheet1', 'workbook', 'styles', 'sharedStrings');
  const place = fc.noBias(fc.nat(9999));
  const inXml = fc
    .tuple(parts, place, fc.nat(4), noise)
    .map(([part, at, cut, added]) =>
      edited(good, (xml) => xml.slice(0, (at %= xml.length)) + added + xml.slice(at + cut), `xl/${part}.xml`),
    );
  const inBytes = fc
    .tuple(place, fc.nat(255))
    .map(([at, byte]) => good.with(4 + (at % (good.length - 4)), byte));
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.oneof(inXml, inBytes), async (bytes) => {
      const outcome = await read(bytes).catch((error) => error);
      expect(outcome instanceof Mistake || outcome.rows.length > 0).toBe(true);
      outcomes.add(outcome.code ?? 'read');
    }),
    { numRuns: Number(process.env.LABMATE_FUZZ_RUNS ?? 200) },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['read', 'workbook-damaged']));
});

test('other cells keep numbers as numbers, and what only looks like one as text', () => {
  expect(otherCells({ cells: ['x', '12.5', '007', '', 'Ann'] }, [0])).toEqual([12.5, '007', null, 'Ann']);
  expect(otherCells({ cells: ['12', '12'], types: ['text', 'number'] }, [])).toEqual(['12', 12]);
});

const run = (text, position?) =>
  `<r>${position ? `<rPr><b/><vertAlign val="${position}"/></rPr>` : ''}<t xml:space="preserve">${text}</t></r>`;

test.for([
  [run('x^2 = 3') + run('2', 'superscript'), 'x^2 = 3²'],
  [run('x') + run('2 ', 'superscript') + run('− 4 = 10') + run('−2', 'superscript'), 'x² − 4 = 10⁻²'],
  [run('H') + run('2', 'subscript') + run('O', 'baseline'), 'H₂O'],
  [run('2') + run('x', 'superscript') + run(' = 4') + run('0.5', 'superscript'), '2^(x) = 4^(0.5)'],
  [run('1') + run('st', 'superscript'), '1st'],
])('rich text %# keeps what is raised or lowered', async ([runs, text]) => {
  const inline = workbookOfXml(`<row r="1"><c r="A1" t="inlineStr"><is>${runs}</is></c></row>`);
  const shared = edited(
    await workbook([['x']]),
    (xml) => xml.replace('<t>x</t>', runs),
    'xl/sharedStrings.xml',
  );
  expect([await cellsOf(inline), await cellsOf(shared)]).toEqual([[[text]], [[text]]]);
});

test.for(['1', 'true'])('date1904="%s" counts dates from 1904', async (flag) => {
  const from1904 = (xml) =>
    xml.replace(/<workbookPr[^>]*>/, '').replace('<sheets', `<workbookPr date1904="${flag}"/>$&`);
  const bytes = edited(await workbook([[new Date('2022-03-03')]]), from1904, 'xl/workbook.xml');
  expect(await cellsOf(bytes)).toEqual([['2026-03-04']]);
});

test('hidden rows and columns are read, and those with something in them are named', async () => {
  const sheets = await workbook({ Key: [[9]], Week: [[1, 2, 3], [4, 5, 6], [], [7, 8, 9]] });
  const hide = (xml) =>
    xml
      .replace(/<row r="[23]"/g, '$& hidden="true"')
      .replace('<sheetData', '<cols><col min="2" max="16384" hidden="1"/></cols>$&');
  const bytes = edited(
    edited(sheets, hide, 'xl/worksheets/sheet2.xml'),
    (xml) => xml.replace('name="Key"', '$& state="hidden"'),
    'xl/workbook.xml',
  );
  const { rows, notes } = await read(bytes);
  expect(rows.map(({ cells }) => cells.join())).toEqual(['1,2,3', '4,5,6', '7,8,9']);
  expect(notes.slice(1).map((note) => english(note))).toEqual([
    expect.stringMatching(/^Row 2 is hidden/),
    expect.stringMatching(/^Columns B and C are hidden/),
  ]);
});
