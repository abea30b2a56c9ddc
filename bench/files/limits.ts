import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { GivenOptions } from '../../src/match/rules/options.js';
import { percentile } from '../bot/load.js';
import { type Figure, figure, under } from '../suite.js';
import { randomLetters, save, seeded } from './inputs.js';
import { labmate, measure } from './process.js';
import { createJobs } from '../../src/tasks/workers.js';

type Jobs = ReturnType<typeof createJobs>;

const MiB = 2 ** 20;
const REFUSAL_SECONDS = 5;
const UPLOAD = { uploadLimit: 10 * MiB };

/** `text` over and over, to about so many MiB, gzipped. Gzip files may be joined end to end. */
const packed = (text: string, mebibytes: number): Buffer =>
  Buffer.concat(Array<Buffer>(mebibytes).fill(gzipSync(text.repeat(MiB / text.length))));

/** A GenBank entry of about so many bases, in numbered lines of six tens. */
function genBank(bases: number): string {
  const lines = Array.from(
    { length: bases / 60 },
    (_, index) => `${String(60 * index + 1).padStart(9)}${' gattacagct'.repeat(6)}\n`,
  );
  return `LOCUS       GENOME ${60 * lines.length} bp\nORIGIN\n${lines.join('')}//\n`;
}

/** Runs one job in a new worker, as the bot does once the files are downloaded. Gives its time and any refusal. */
async function timeJob(run: (jobs: Jobs) => Promise<unknown>): Promise<{ seconds: number; refusal: string }> {
  const jobs = createJobs(1);
  const start = performance.now();
  const refusal = await run(jobs).then(
    () => '',
    (error: Error) => error.message,
  );
  const seconds = (performance.now() - start) / 1000;
  await jobs.close();
  return { seconds, refusal };
}

/** The size of a job's files chooses its lane. */
const asJob = <Input>(input: Input, ...files: (string | Uint8Array)[]) => ({
  userId: '1',
  bytes: files.reduce((sum, { length }) => sum + length, 0),
  load: async () => input,
  progress: () => {},
});

function search(proteins: Uint8Array, markers: string | Uint8Array, options: GivenOptions = {}) {
  const job = { proteins, markers: [markers], ...options, ...UPLOAD };
  return (jobs: Jobs) => jobs.file('match', asJob(job, proteins, markers));
}

const solve = (input: Uint8Array) => (jobs: Jobs) =>
  jobs.file('quadratic', asJob({ input, ...UPLOAD }, input));

/** How soon each limit on input is refused, with the rest of the input at its largest, and what the largest jobs take. */
export async function* limits(folder: string): AsyncGenerator<Figure> {
  const draw = seeded(2026);
  const records = (count: number, length: number): string =>
    Array.from({ length: count }, (_, index) => `>p${index}\n${randomLetters(draw, length)}\n`).join('');
  const lines = (count: number, length: number): string =>
    Array.from({ length: count }, () => `${randomLetters(draw, length)}\n`).join('');
  const modified = (count: number): string => lines(count, 9).replace(/.+/g, 'K.$&M[+15.995]K.A');
  const headless = packed(lines(1000, 33) + lines(1000, 34), 64);
  const largest = packed(records(2000, 330), 64);
  const megaresidue = Buffer.from(records(4000, 250));
  const bomb = packed('A', 4096);

  for (const [what, limit, job] of [
    ['a gzip of 4 GiB, /match', '64 MiB unpacked', search(bomb, 'A')],
    ['a gzip of 4 GiB, /quadratic', '64 MiB unpacked', solve(bomb)],
    ['64 MiB of very short proteins', '2,000,000', search(packed(records(2000, 10), 64), 'A')],
    ['100,001 markers', '100,000', search(megaresidue, lines(100_001, 4))],
    ['64 MiB of markers', '100,000', search(megaresidue, packed('A\n', 64))],
    ['a marker of 5,001 letters', '5,000', search(largest, lines(1, 5001))],
    ['a marker of 64 MiB', '5,000', search(largest, packed('A', 64))],
    ['too many residues × letters', '500,000,000,000', search(largest, lines(1000, 20))],
    [
      'the same in 1,900,000 proteins',
      '500,000,000,000',
      search(packed(records(2000, 27), 64), lines(1000, 20)),
    ],
    ['the same as lines without headers', '500,000,000,000', search(headless, lines(1000, 20))],
    [
      'the same with comments, gaps and Greek names',
      '500,000,000,000',
      search(packed(records(2000, 20).replace(/^>p(.*)/gm, '>π$1\n;\n-'), 60), lines(2000, 20)),
    ],
    ['the same with 99,000 modified peptides', '500,000,000,000', search(largest, modified(99_000))],
    ['too much work with gaps', '500,000,000,000', search(largest, lines(200, 20), { gaps: true })],
    [
      'too much work on two strands',
      '500,000,000,000',
      search(largest, 'ACGTACGTACGTACGTACGT\n'.repeat(300), { dna: true }),
    ],
    [
      'the same in GenBank genomes',
      '500,000,000,000',
      search(packed(genBank(800_000), 64), 'ACGTACGTACGTACGTACGT\n'.repeat(400), { dna: true }),
    ],
    ['a pattern of too many lengths', '500,000,000,000', search(largest, 'C-x(1,4000)-C')],
  ] as const) {
    const times = [];
    for (let run = 0; run < 3; run++) {
      const { seconds, refusal } = await timeJob(job);
      if (!refusal.includes(limit)) throw new Error(`${what} was not refused for its limit: ${refusal}`);
      times.push(seconds);
    }
    yield under(`Refusing ${what}`, percentile(times, 0.5), REFUSAL_SECONDS, 's');
  }

  const path = save(folder, 'bomb.gz', bomb);
  const terminal = measure(labmate('match', path), join(folder, 'output'), { expectedStatus: 2 });
  if (!terminal.stderr.includes('256 MiB')) throw new Error(terminal.stderr);
  yield under('Refusing a gzip of 4 GiB, labmate match', terminal.seconds, REFUSAL_SECONDS, 's');

  for (const [what, job] of [
    ['25,000 random markers of 20 letters', search(megaresidue, lines(25_000, 20))],
    ['100 random markers of 5,000 letters', search(Buffer.from(records(100, 10_000)), lines(100, 5000))],
    ['8,000 random markers with gaps', search(megaresidue, lines(8000, 20), { gaps: true })],
    [
      '20 of 5,000 letters with gaps',
      search(Buffer.from(records(100, 10_000)), lines(20, 5000), { gaps: true }),
    ],
    [
      '120 with gaps in each of 4,000 proteins',
      search(megaresidue, lines(120, 20), { gaps: true, each: true }),
    ],
    ['370 random markers in 64 MiB of proteins', search(largest, lines(370, 20))],
    [
      '7,900 patterns of three lengths',
      search(megaresidue, 'C-x(2,4)-[DE]-{P}-W-W-x(9)-H-H-M\n'.repeat(7900)),
    ],
    ['900,000 quadratics', solve(packed('1.25,-31.7,2.09\n', 14))],
  ] as const) {
    const { seconds, refusal } = await timeJob(job);
    if (refusal) throw new Error(`${what} was refused: ${refusal}`);
    yield figure(`At the limit: ${what}`, seconds, 's');
  }
}
