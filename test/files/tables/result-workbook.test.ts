import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { ResultFile } from '../../../src/files/result-file.js';
import { workbookFile } from '../../../src/files/tables/result-workbook.js';
import { readRows } from '../../support/equations.js';
import { sheetsOf } from '../../support/workbooks.js';

test('people’s text stays text, and makes no formula', async () => {
  const texts = ['=1+1', '+cmd|x', '@SUM(A1)', '<f>1</f> & "so"', '_x0041_', '007'];
  const bytes = await workbookFile(
    ['=text'],
    texts.map((text) => [text]),
    [],
  );
  expect((await sheetsOf(bytes)).Results.flat()).toEqual(['=text', ...texts]);
  expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml'])).not.toContain('<f');
});

test('a number that a double would change stays text', async () => {
  const numerals = ['1.50', '0.30000000000000004', '2.00000000000000001', '1e400', '1e-400'];
  const bytes = await workbookFile(
    ['n'],
    numerals.map((numeral) => [{ numeral }]),
    [],
  );
  expect((await sheetsOf(bytes)).Results.flat()).toEqual([
    'n',
    1.5,
    0.30000000000000004,
    ...numerals.slice(2),
  ]);
});

test('results that are too many for a workbook come as CSV, with a note', async () => {
  const file = new ResultFile(['n'], 1000, 'xlsx');
  for (let row = 0; row < 100; row++) file.add([row]);
  const { table, notes } = await file.finish('roots', 2 ** 20, { notes: [] });
  expect([table.name, String(table.data).split('\n').length]).toEqual(['roots.csv', 102]);
  expect(notes).toEqual([{ code: 'workbook-became-csv' }]);
});

test('the other columns of joined files are kept under their own headings', () => {
  const { rows, otherHeadings } = readRows('who,a,b,c\nAnn,1,2,3\nmark,a,b,c,who\n7,1,2,3,Ben', 99, {
    keepOthers: true,
  });
  expect([otherHeadings, ...rows.map(({ others }) => others)]).toEqual([
    ['who', 'mark'],
    ['Ann'],
    ['Ben', 7],
  ]);
});

test('a workbook has the default style, where the format wants it', async () => {
  const styles = strFromU8(unzipSync(await workbookFile(['n'], [[1]], []))['xl/styles.xml']);
  expect(styles).toMatch(
    /<\/cellStyleXfs><cellXfs.*<\/cellXfs><cellStyles count="1"><cellStyle name="Normal"/,
  );
});
