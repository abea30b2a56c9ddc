// A class starts Hangman at once, from a small deck and from the largest that a server can send.
import { join } from 'node:path';
import { DECK_BYTES } from '../../src/classroom/decks/rules/deck.js';
import type { Exchange } from '../../src/playground/standin/exchange.js';
import { labmate } from '../files/process.js';
import { agreement, type Figure, figure, under } from '../suite.js';
import { type Rig, withBot } from './rig.js';

const PEOPLE = 200;
const ROUNDS = 5;
const LINE_BYTES = 10;

/** Different words of nine letters, one to a line. */
const wordList = (count: number): Buffer =>
  Buffer.from(
    Array.from({ length: count }, (_, at) =>
      `${at}\n`.padStart(LINE_BYTES, '0').replace(/\d/g, (digit) => 'aeioulnrst'.charAt(Number(digit))),
    ).join(''),
  );

async function timed(start: () => Exchange[]): Promise<{ ms: number; exchanges: Exchange[] }> {
  const began = performance.now();
  const exchanges = start();
  await Promise.all(exchanges.map((it) => it.answered()));
  return { ms: performance.now() - began, exchanges };
}

const isBoard = ({ messages }: Exchange): boolean =>
  [...messages].some(({ contents }) => contents.embeds[0]?.footer?.text.includes('9 letters long'));

async function measure({ discord, usage }: Rig): Promise<Figure[]> {
  const load = (server: string, count: number): ReturnType<typeof timed> =>
    timed(() => [
      discord
        .seat('Ann', { server, admin: true })
        .type('/settings', { words: { name: 'words.txt', data: wordList(count) } }),
    ]);
  await load('small', 10);
  const loading = await load('large', Math.floor(DECK_BYTES / LINE_BYTES));

  const times = { small: [] as number[], large: [] as number[] };
  let boards = 0;
  for (let round = 0; round < ROUNDS; round++) {
    for (const server of ['small', 'large'] as const) {
      const seats = Array.from({ length: PEOPLE }, (_, at) =>
        discord.seat(`Pupil ${round} ${at}`, { server }),
      );
      const { ms, exchanges } = await timed(() => seats.map((seat) => seat.type('/hangman')));
      times[server].push(ms);
      boards += exchanges.filter(isBoard).length;
    }
  }
  const median = (all: number[]): number => all.sort((one, other) => one - other)[ROUNDS >> 1] ?? NaN;
  return [
    figure('a list of 1 MiB is read and stored', loading.ms / 1000, 's'),
    agreement('people who start at once and get a board', boards, 2 * ROUNDS * PEOPLE),
    figure(`the last of ${PEOPLE} boards from that list`, median(times.large), 'ms'),
    under('against a deck of ten cards', median(times.large) / median(times.small), 1.5, '×'),
    figure('peak memory, reading the list included', usage().peakMegabytes, 'MB'),
  ];
}

/** What a draw costs in a large deck. */
export async function* decks(folder: string): AsyncIterable<Figure> {
  yield* await withBot(labmate('bot'), { DATABASE_URL: `file:${join(folder, 'decks.db')}` }, measure);
}
