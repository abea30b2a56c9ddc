import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { labmate } from '../../support/terminal.js';
import { sheetsOf, workbook } from '../../support/workbooks.js';
import { rootsIn, WORKSHEETS } from '../../support/worksheets.js';
import { type Lab, startLab } from '../../support/bot/lab.js';

let lab: Lab;
beforeAll(async () => void (lab = await startLab()));
afterAll(() => lab.close());

const ann = () => lab.user('Ann');
const attach = (data, options = '') => ann().type(`/quadratic ${options}`, { file: { name: 'rows', data } });
const paste = async (command, boxes) => ann().submit(await ann().type(command), boxes);

test.for(WORKSHEETS)('%s reads alike in a file, the form and the terminal', async ([, text, roots, note]) => {
  const terminal = await labmate(['quadratic', '-', '--format', 'csv'], { input: text });
  expect(rootsIn(terminal.stdout)).toEqual(roots);
  expect(terminal.stderr).toContain(note);
  for (const reply of [await attach(text), await paste('/quadratic format:csv', { Equations: text })]) {
    expect(rootsIn(reply.files[0].text)).toEqual(roots);
    expect(reply.text).toContain(note);
  }
});

test('an equation is answered in its own letter', async () => {
  const { text } = await ann().type('/quadratic equation:Q3. h = 64t - 16t^2');
  expect(text).toContain('−16t² + 64t = 0');
  expect(text).toContain('t = (−64 ± √4096)/(−32)');
});

test('a lone label that could be a factor is refused with both readings', async () => {
  const { text } = await ann().type('/quadratic equation:(2)x^2 - 8 = 0');
  expect(text).toContain('Write x^2 - 8 = 0 or 2x^2 - 8 = 0.');
});

describe('a workbook', () => {
  const marks = () =>
    workbook({
      About: [['Class 9b']],
      Week: [
        ['Pupil', 'a', 'b', 'c', 'Mark'],
        ['=Ann', 1, -2.125, 1.125, 7],
        [],
        ['Ben', 1, new Date('2026-03-04'), 2],
      ],
    });

  test('gets a workbook back, with the pupils beside their results', async () => {
    const { text, files } = await attach(await marks());
    expect(text).toContain('The sheet "Week" was read, and not "About".');
    expect(files.map(({ name }) => name)).toEqual(['roots.xlsx']);
    const { Results, Notes } = await sheetsOf(files[0].data);
    expect(Results).toEqual([
      ['line', 'a', 'b', 'c', 'kind', 'x1', 'x2', 're', 'im', 'note', 'Pupil', 'Mark'],
      [2, 1, -2.125, 1.125, 'two', 1, 1.125, null, null, null, '=Ann', 7],
      [
        4,
        null,
        null,
        null,
        'invalid',
        null,
        null,
        null,
        null,
        expect.stringContaining('the date "2026-03-04" for b'),
        'Ben',
        null,
      ],
    ]);
    expect(Notes[0][0]).toContain('"Week"');
  });

  test('gets CSV with its usual columns if that is asked for', async () => {
    const [{ name, text }] = (await attach(await marks(), 'format:csv')).files;
    expect([name, text.split('\n')[1]]).toEqual(['roots.csv', '2,1,-2.125,1.125,two,1,1.125,,,']);
  });

  test('of equations written out keeps its other columns, with or without a header', async () => {
    const { files } = await attach(
      await workbook([
        ['Ann', 'x² = 4'],
        ['Ben', '(x - 1)(x - 3)'],
      ]),
    );
    const { Results } = await sheetsOf(files[0].data);
    expect(Results.slice(1).map((row) => [row[5], row[6], row[10]])).toEqual([
      [-2, 2, 'Ann'],
      [1, 3, 'Ben'],
    ]);
  });

  test('can be asked for from the form of /match', async () => {
    const { files } = await paste('/match format:xlsx', { Protein: 'STTECQLKDN', Markers: 'TECQ' });
    expect((await sheetsOf(files[0].data)).Results[1].slice(2, 8)).toEqual(['TECQ', null, 0, 2, 3, 6]);
  });
});

describe.for([
  ['/quadratic', 'Equations', '1,-300,12652\n'],
  ['/match', 'Protein', '>p\nSTTECQLKDNRAWTSLFIH\n'],
])('the form of %s', ([command, box, unit]) => {
  const filled = (length) => ({
    [box]: unit.repeat(400).slice(0, length),
    ...(box === 'Protein' && { Markers: 'TECQ' }),
  });

  test('states its limit, and refuses a full box as cut', async () => {
    expect((await ann().type(command)).form.fields[0].description).toContain('Up to 4,000 characters.');
    const reply = await paste(command, filled(4000));
    expect(reply.text).toContain('yours is full, so what you pasted was cut off');
    expect(reply.private).toBe(true);
  });

  test('answers a box that is almost full, with a warning', async () => {
    expect((await paste(command, filled(3999))).text).toContain('almost full');
    expect((await paste(command, filled(3900))).text).not.toContain('almost full');
  });
});
