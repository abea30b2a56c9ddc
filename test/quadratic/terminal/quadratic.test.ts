import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { provedAnswers } from '../../support/answers.js';
import { example } from '../../support/examples.js';
import { scratchFolder } from '../../support/scratch.js';
import { labmate, program } from '../../support/terminal.js';

test('all 300 proved answers come out exactly', async (context) => {
  const { path, expectAllIn } = provedAnswers(context);
  const { status, stdout } = await labmate(['quadratic', path, '--format', 'csv']);
  expect(status).toBe(0);
  expectAllIn(stdout);
});

test('text has a sentence for each kind, and a bad row gives status 1', async () => {
  const input = 'Homework\n1,-3,2\n1,0,0\n1,2\n1,0,1\n0,2,1\n0,0,0\n0,0,1';
  const { status, stdout, stderr } = await labmate(['quadratic', '-'], { input });
  expect(stdout.trim().split('\n')).toEqual([
    'Line 2: x^2 - 3x + 2 = 0. Two roots: 1 and 2.',
    'Line 3: x^2 = 0. One root: 0.',
    'Line 4 has two values; a row needs a, b and c.',
    'Line 5: x^2 + 1 = 0. No real roots.',
    'Line 6: 2x + 1 = 0. Linear, with one root: -0.5.',
    'Line 7: 0 = 0. Every x is a root.',
    'Line 8: 1 = 0. A contradiction: no x is a root.',
  ]);
  expect(stderr).toBe(
    'Note: Line 1 was skipped as a title: "Homework".\n' +
      '1 of 7 rows could not be solved. Line 4 has two values; a row needs a, b and c.\n',
  );
  expect(status).toBe(1);
});

test('JSON has the columns as keys, with numbers as numbers', async () => {
  const { stdout } = await labmate(['quadratic', '-', '--format', 'json'], { input: '1,2,5' });
  expect(JSON.parse(stdout)).toEqual({
    rows: [{ line: 1, a: 1, b: 2, c: 5, kind: 'none', x1: null, x2: null, re: -1, im: 2, note: null }],
    notes: [],
  });
});

test('a file with no rows writes no results and gives status 2', async () => {
  const run = await labmate(['quadratic', '-', '--format', 'csv'], { input: 'a,b,c\n' });
  expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('There are no equations.') });
});

test('--plot writes a PNG, or says why it cannot', async () => {
  const plot = (path) => labmate(['quadratic', example('quadratics.csv'), '--plot', path]);
  const path = join(scratchFolder(), 'plot.png');
  const [, failed] = await Promise.all([plot(path), plot('nowhere/plot.png')]);
  expect(readFileSync(path).toString('latin1', 1, 4)).toBe('PNG');
  expect(failed).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot be written') });
});

test('results flow before the input ends, and a closed pipe is no error', async () => {
  const child = spawn(process.execPath, [program, 'quadratic', '-']);
  onTestFinished(() => void child.kill());
  const rows = '1,-3,2\n'.repeat(20_000);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  child.stdin.on('error', () => {}).write(rows);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  child.stdin.end(rows);
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(stderr).not.toMatch(/EPIPE|Error/);
});

test('--method puts the steps under each row, and goes only with text', async () => {
  const input = 'x^2 = 5x\nx^2 < 9\n';
  const { stdout } = await labmate(['quadratic', '-', '--method', 'factorise'], { input });
  expect(stdout).toContain('Two roots: 0 and 5.\n  Take out the common factor x: x(x − 5) = 0\n');
  expect(stdout).toContain('Line 2: x^2 - 9 < 0. Solution: -3 < x < 3.\n');
  expect(stdout).toMatch(/ {2}Answer: −3 < x < 3\n$/);
  const refused = await labmate(['quadratic', '-', '--method', 'formula', '--format', 'csv'], { input });
  expect(refused).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('--format text') });
});
