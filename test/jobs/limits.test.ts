import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { proteinCount } from '../../src/match/rules/proteins.js';
import { Mistake } from '../../src/language/mistake.js';
import { LIMITS } from '../../src/jobs/limits.js';
import { match } from '../../src/match/job.js';
import { quadratic } from '../../src/quadratic/job.js';
import { read } from '../match/rules/searching.js';
import { gzipBomb } from '../support/bomb.js';
import { createJobs } from '../../src/tasks/workers.js';

const MiB = 2 ** 20;
const quiet = () => {};
const search = (proteins, markers, options = {}) =>
  match(
    { proteins, markers: [markers], maxErrors: undefined, each: false, uploadLimit: MiB, ...options },
    quiet,
  );
const solve = (input, uploadLimit = MiB) => quadratic({ input, uploadLimit }, quiet);

const MEGARESIDUE = 'ACDEFGHIKL'.repeat(100_000);
const LONGEST = `${'A'.repeat(5000)}\n`;

test.for([
  ['markers', 'ACD', 'A\n'.repeat(100_000), 'A', 'limit of 100,000'],
  ['a marker’s letters', 'ACD', 'A'.repeat(5000), 'A', 'a marker of 5,001 letters; the limit is 5,000'],
  ['a pattern’s length', 'ACD', 'x(5000)', '-A', 'a marker of 5,001 letters; the limit is 5,000'],
  ['a name', 'ACD', `>${'n'.repeat(100_000)}`, 'n', 'a name over the limit of 100,000 characters'],
  ['residues × letters', MEGARESIDUE, LONGEST.repeat(100), 'A', 'is 500,000,000,000'],
  ['a pattern’s lengths', MEGARESIDUE, 'x(501,1000)\n', 'A', 'is 500,000,000,000'],
])('the limit on %s may be reached, but not passed by one', async ([, protein, markers, more, message]) => {
  expect(() => read(protein, markers, LIMITS)).not.toThrow();
  const refusal = await search(protein, Buffer.from(markers + more)).catch((error) => error);
  expect(refusal).toBeInstanceOf(Mistake);
  expect(refusal.message).toContain(message);
});

test.for([
  [{ dna: true }, 51],
  [{ gaps: true }, 23],
  [{ gaps: true, dna: true }, 12],
])(
  'with %j, the limit on work is passed by marker %i of the 100 that it otherwise allows',
  async ([options, marker]) => {
    const refusal = search(MEGARESIDUE, Buffer.from(LONGEST.repeat(100)), options);
    await expect(refusal).rejects.toMatchObject({
      code: 'sequences-too-much-work',
      phrase: { values: { marker } },
    });
  },
);

test('there is a limit on proteins, so that a small gzip of bare headers cannot fill the memory', async () => {
  const headers = gzipSync('>\n'.repeat(32 * MiB));
  await expect(search(headers, 'A')).rejects.toThrow('more proteins than the limit of 2,000,000');
  const readBlocks = (count) => read('1 acd\n//\n'.repeat(count), 'A', { ...LIMITS, proteins: 3 });
  expect(proteinCount(readBlocks(3).proteins)).toBe(3);
  expect(() => readBlocks(4)).toThrow('more proteins than the limit of 3');
});

test.for([
  ['proteins', '>\n'.repeat(LIMITS.proteins + 100), 'sequences-too-many-proteins'],
  ['bytes', `>\n${'A'.repeat(LIMITS.unpackedBytes)}`, 'file-too-large'],
])('a file of too many %s is refused without reading on', async ([, start, code]) => {
  await expect(search(`${start}\n>last\nAC?D\n`, 'A')).rejects.toMatchObject({ code });
});

test('a proteome that passes a limit as markers is told to give its markers apart', () => {
  expect(() => read(`>a\nACD\n>b\nA${LONGEST}`)).toThrow(/limit is 5,000.*give the markers separately/);
});

test('a marker of megabytes is refused by its start, but not for its blank space', () => {
  const huge = `>b\n${LONGEST.repeat(300)}`;
  expect(() => read('ACD', huge)).toThrow('a marker of too many letters; the limit is 5,000');
  expect(() => read(`>a\nACD\n${huge}`)).toThrow(/too many letters.*give the markers separately/);
  expect(read('ACD', `>b\nA${' '.repeat(2 * MiB)}CD`).markers).toMatchObject([{ sequence: 'ACD' }]);
});

test('a small gzip that unpacks to gigabytes is refused, in every place that takes a file', async () => {
  const bomb = gzipBomb();
  await expect(search(bomb, 'A')).rejects.toThrow('The file is over the limit of 64 MiB unpacked');
  await expect(search('A', bomb)).rejects.toThrow('The markers file is over the limit of 64 MiB unpacked');
  await expect(solve(bomb)).rejects.toThrow('The file is over the limit of 64 MiB unpacked');
});

test('results stop at their limit', async () => {
  await expect(search(MEGARESIDUE, `${'n'.repeat(20_000)}: A`, { maxErrors: 1 })).rejects.toThrow(
    'The results went over the limit of 64 MiB',
  );
});

test('results are gzipped only if they must be, and left out only if that is not enough', async () => {
  const rows = gzipSync('1,-3,2\n'.repeat(500));
  const { table } = await solve(rows);
  expect((await solve(rows, table.data.length)).table.name).toBe('roots.csv');
  const packed = (await solve(rows, table.data.length - 1)).table;
  expect(packed.name).toBe('roots.csv.gz');
  expect(gunzipSync(packed.data)).toEqual(table.data);
  expect((await solve(rows, 100)).table).toBeUndefined();
});

test('files are not downloaded while too many bytes are waiting, and a failed job frees its share', async () => {
  const jobs = createJobs(1);
  const fail = [];
  const load = () => new Promise((_, reject) => fail.push(reject));
  const start = (userId) => jobs.file('match', { userId, bytes: 50 * MiB, load, progress: quiet });
  const first = start('ann');
  await expect(start('ben')).rejects.toThrow('too busy');
  expect(fail).toHaveLength(1);
  fail[0](new Error('no download'));
  await expect(first).rejects.toThrow('no download');
  void start('ann');
  expect(fail).toHaveLength(2);
  await jobs.close();
});
