// What a small host must have room for: a class's games, a hint and two small files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../../src/assets.js';
import type { Seat } from '../../src/playground/standin/seat.js';
import type { Standin } from '../../src/playground/standin/standin.js';
import { labmate } from '../files/process.js';
import { figure, type Figure, type Suite, under } from '../suite.js';
import { timed } from './load.js';
import { type Rig, withBare, withBot } from './rig.js';
import { typicalBoard } from './throughput.js';
import { gzipSync } from 'node:zlib';
import type { Upload } from '../../src/playground/standin/media.js';
import { randomLetters, seeded } from '../files/inputs.js';
import { unpacked } from '../files/match/markers.js';
import type { Contents } from '../../src/playground/standin/message.js';

const PEOPLE = 30;
const RUNS = 5;
const SMALL_HOST_MB = 256;
/** Long enough for every idle worker to end. */
const QUIET_MS = 15_000;

const GAMES = [
  ...['RRGG', 'BBYY', 'OOPP', 'RGBY', 'YOPR', 'GBYO', 'PRGB'].map((code) => `/mastermind guess ${code}`),
  ...[...'etaoinsr'].map((letter) => `/hangman guess:${letter}`),
  '/leaderboard',
];

/** Has everybody type some lines, all at the same moment. */
async function inClass(discord: Standin, lines: readonly string[]): Promise<void> {
  const seats = Array.from({ length: PEOPLE }, (_, index) => discord.seat(`Pupil ${index}`));
  for (const line of lines) await Promise.all(seats.map((seat) => timed(() => seat.type(line))));
}

const example = (name: string): Upload => ({ name, data: readFileSync(packageFile(`examples/${name}`)) });

async function attach(seat: Seat, command: string, files: Record<string, Upload>): Promise<void> {
  const exchange = seat.type(command, files);
  const answer = (): Contents | undefined =>
    [...exchange.messages].find(({ contents }) => contents.embeds.length > 0)?.contents;
  await exchange.until(() => answer() !== undefined);
  if (!answer()?.files.length) throw new Error(`${command} got ${JSON.stringify(answer()?.embeds)}.`);
}

/** The peak while a new bot searches some copies of the proteome for random markers, and what it holds afterwards. */
function large(DATABASE_URL: string, copies: number, markers: number): Promise<Figure[]> {
  const draw = seeded(5);
  const list = Array.from({ length: markers }, () => randomLetters(draw, 20)).join('\n');
  const files = {
    file: { name: 'proteins.fasta.gz', data: gzipSync(unpacked().text.repeat(copies)) },
    markers: { name: 'markers.txt', data: Buffer.from(list) },
  };
  return withBot(labmate('bot'), { DATABASE_URL }, async ({ discord, usage }) => {
    await attach(discord.seat('Biologist'), '/match', files);
    await sleep(QUIET_MS);
    return [
      figure(`The peak with ${markers} markers in ${copies} × the proteome`, usage().peakMegabytes, 'MB'),
      figure('  after 15 quiet seconds', usage().megabytes, 'MB'),
    ];
  });
}

async function lesson({ discord, usage }: Rig): Promise<Record<'idle' | 'peak' | 'after', number>> {
  const idle = usage().megabytes;
  await inClass(discord, GAMES);
  const stuck = discord.seat('Stuck');
  await timed(() => stuck.type('/mastermind start'));
  await Promise.all([
    timed(() => stuck.type('/mastermind hint')),
    attach(discord.seat('Biologist'), '/match', { file: example('test.txt') }),
    attach(discord.seat('Teacher'), '/quadratic', { file: example('quadratics.csv') }),
  ]);
  await sleep(QUIET_MS);
  return { idle, peak: usage().peakMegabytes, after: usage().megabytes };
}

/** The bot's memory on SQLite, beside that of a bare discord.js bot which sends as many boards. */
export const memory: Suite = async function* (folder) {
  const runs = [];
  let board = '';
  for (let run = 0; run < RUNS; run++) {
    const DATABASE_URL = `file:${join(folder, `${run}.db`)}`;
    runs.push(
      await withBot(labmate('bot'), { DATABASE_URL }, async (rig) => {
        const measured = await lesson(rig);
        board = await typicalBoard(rig.discord);
        return measured;
      }),
    );
  }
  const bare = await withBare(board, async ({ discord, usage }) => {
    await inClass(
      discord,
      GAMES.map(() => '/board'),
    );
    return usage().peakMegabytes;
  });
  const peak = Math.max(...runs.map(({ peak }) => peak));
  yield figure('Memory at the start', Math.max(...runs.map(({ idle }) => idle)), 'MB');
  yield under('Its peak, over 30 people’s games, a hint and two small files', peak, SMALL_HOST_MB, 'MB');
  yield figure('  the bare bot’s, over as many boards', bare, 'MB');
  yield figure('  against the bare bot', peak / bare, '×');
  yield figure('Memory after 15 quiet seconds', Math.max(...runs.map(({ after }) => after)), 'MB');
  yield* await large(`file:${join(folder, 'proteome.db')}`, 1, 1000);
  yield* await large(`file:${join(folder, 'largest.db')}`, 24, 300);
};
