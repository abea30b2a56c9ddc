import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { match, quadratic } from '../../src/index.js';
import { example } from '../support/examples.js';
import { scratchFile } from '../support/scratch.js';
import { labmate } from '../support/terminal.js';

const printed = async (...args) => JSON.parse((await labmate([...args, '--format', 'json'])).stdout);

test('match resolves to what the terminal prints, from text, bytes or gzip', async () => {
  const bytes = readFileSync(example('test.txt'));
  const expected = await printed('match', example('test.txt'));
  expect(expected.rows).toHaveLength(6);
  for (const input of [
    bytes,
    new Uint8Array(bytes),
    gzipSync(bytes),
    String(bytes).replaceAll('\n', '\r\n'),
  ]) {
    expect(await match(input)).toStrictEqual(expected);
  }
});

test('its options are the terminal’s flags', async () => {
  const [proteins, markers] = ['>a\nKLMKLMK\n>b\nCAACHT', 'KLMK\nCxxC'];
  const flags = ['--marker', 'HT, KL', '--marker', 'C-x(2)-C', '--max-errors', '1', '--each'];
  const expected = await printed(
    'match',
    scratchFile('a', proteins),
    '--markers',
    scratchFile('b', markers),
    ...flags,
  );
  expect(expected.notes).toHaveLength(1);
  expect(
    await match(proteins, { markers, marker: ['HT, KL', 'C-x(2)-C'], maxErrors: 1, each: true }),
  ).toStrictEqual(expected);
});

test.for([
  ['gaps', 'il', 'chance'],
  ['dna', 'coverage'],
])('%s and the other switches are the terminal’s too', async (names) => {
  const input = 'CCGAATTCAAGGCATT\nGAATC\nTGCC';
  const expected = await printed('match', scratchFile('a', input), ...names.map((name) => `--${name}`));
  expect(expected.rows[0]).toHaveProperty(names.includes('gaps') ? 'cigar' : 'percent');
  expect(await match(input, Object.fromEntries(names.map((name) => [name, true])))).toStrictEqual(expected);
});

test('an option that is undefined is not given', async () => {
  expect(await match('ACD\nCD', { markers: undefined, maxErrors: undefined })).toEqual(
    await match('ACD\nCD'),
  );
});

test.for([
  [[''], 'file-empty', 'The file is empty.'],
  [['ACD'], 'sequences-protein-alone', 'There is a protein but no markers.'],
  [['ACD', { markers: 'A?' }], 'sequences-stray-character', 'Line 1 of the markers file has "?"'],
  [['ACD', { markers: '' }], 'file-empty', 'The markers file is empty.'],
  [[], 'library-bad-input', 'not undefined'],
  [[Promise.resolve('ACD')], 'library-bad-input', 'not Promise'],
  [['proteins.fasta', { marker: 'HT' }], 'library-path-given', 'Read the file'],
  [['ACD', { markers: 'markers.txt' }], 'library-path-given', 'Read the file'],
  [['ACD', 'HT'], 'library-bad-options', "not 'HT'"],
  [['ACD', null], 'library-bad-options', 'not null'],
  [['ACD\nA', { 'max-errors': 1 }], 'library-unknown-option', 'maxErrors'],
  [
    ['ACD\nA', { maxErrors: '1' }],
    'library-bad-option',
    "maxErrors must be a whole number, 0 or more, not '1'.",
  ],
  [['ACD\nA', { maxErrors: -1 }], 'library-bad-option', 'not -1'],
  [['ACD\nA', { maxErrors: 0.5 }], 'library-bad-option', 'not 0.5'],
  [['ACD\nA', { each: 'false' }], 'library-bad-option', 'true or false'],
  [['ACD', { markers: ['A'] }], 'library-bad-option', 'the text or the bytes'],
  [['ACD', { marker: [1] }], 'library-bad-option', 'an array of strings'],
])('match(...%j) rejects with %s', async ([args, code, message]) => {
  const error = await match(...args).catch((error) => error);
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
});

test('quadratic resolves to what the terminal prints, and rejects with a code', async () => {
  const text = 'Homework\n(1) x² = 2¼\n(2) t² + 1 = 0\n1,2';
  const expected = await printed('quadratic', scratchFile('homework.txt', text));
  expect(expected.rows.map(({ kind }) => kind)).toEqual(['two', 'none', 'invalid']);
  expect(await quadratic(text)).toStrictEqual(expected);
  expect(await quadratic(gzipSync(text))).toStrictEqual(expected);
  await expect(quadratic('a,b\n1,2')).rejects.toMatchObject({ code: 'equations-header' });
});
