// A real spreadsheet program saves the files, in its own locale, and opens ours.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { quadratic } from '../../../src/index.js';
import { need } from '../../support/programs.js';
import { scratchFile, scratchFolder } from '../../support/scratch.js';
import { program } from '../../support/terminal.js';
import { workbook } from '../../support/workbooks.js';

const installed = !spawnSync('ssconvert', ['--version']).error && existsSync('/usr/share/i18n/locales/de_DE');

const formatted = (value, format) => ({ value, format });
const ROWS = [
  ['Élève', 'a', 'b', 'c'],
  ['Zoë', 0.5, -2.125, 1],
  ['=Ben, jr', ...[1, -3, 2].map((value) => formatted(value, '#,##0.00_);(#,##0.00)'))],
  ['Cy', { type: 'Formula', value: '1/0' }, 2, 3],
  ['Di', 1, new Date('2026-03-04'), 2],
  ['Ed', formatted(1.5, '# ?/?'), formatted(-1250.5, '#,##0.0'), { type: 'Formula', value: '-1/4' }],
];
const READ = [[0.5, -2.125, 1], [1, -3, 2], 'invalid', 'invalid', [1.5, -1250.5, -0.25]];

/** Has Gnumeric save a file as `name`, and gives that. */
function saved(bytes, name, options = [], env = {}) {
  const path = join(scratchFolder(), name);
  execFileSync('ssconvert', [...options, scratchFile('in.xlsx', bytes), path], {
    env: { ...process.env, LC_ALL: 'C.UTF-8', ...env },
    stdio: 'ignore',
  });
  return readFileSync(path);
}

const read = async (bytes) =>
  (await quadratic(bytes)).rows.map(({ kind, a, b, c }) => (kind === 'invalid' ? kind : [a, b, c]));

test.for([
  ['en_US', ',', '0.5'],
  ['de_DE', ';', '0,5'],
  ['fr_FR', ';', '0,5'],
])('CSV and a workbook saved in %s read right', async ([locale, separator, half], context) => {
  need(context, installed, 'Gnumeric, with the package locales,');
  const env = { LOCPATH: scratchFolder(), LC_ALL: `${locale}.UTF-8` };
  execFileSync('localedef', ['-i', locale, '-f', 'UTF-8', join(env.LOCPATH, env.LC_ALL)]);
  const source = await workbook(ROWS);
  const csv = saved(source, 'out.txt', ['--recalc', '-O', `separator=${separator} format=preserve`], env);
  expect(String(csv)).toContain(half);
  expect(await read(csv)).toEqual(READ);
  expect(await read(saved(source, 'out.xlsx', ['--recalc'], env))).toEqual(READ);
});

test('our workbook opens, with text as text', async (context) => {
  need(context, installed, 'Gnumeric');
  const ours = execFileSync(process.execPath, [program, 'quadratic', '-', '--format', 'xlsx'], {
    input: 'who,a,b,c\n=1+1,1,-3,2',
  });
  expect(String(saved(ours, 'out.csv', ['--recalc']))).toBe(
    'line,a,b,c,kind,x1,x2,re,im,note,who\n2,1,-3,2,two,1,2,,,,=1+1\n',
  );
});
