// Crowds at the workers.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Exchange } from '../../src/playground/standin/exchange.js';
import type { Upload } from '../../src/playground/standin/media.js';
import type { Seat } from '../../src/playground/standin/seat.js';
import type { Standin } from '../../src/playground/standin/standin.js';
import { type Rig, withBot } from '../bot/rig.js';
import { labmate } from '../files/process.js';
import { agreement, figure, type Figure, under } from '../suite.js';
import { answerTo, classOf, saying, slowest, spread } from './answers.js';

const file = (text: string): { file: Upload } => ({ file: { name: 'input.txt', data: Buffer.from(text) } });
/** About as much work as a job may have. */
const LONG_SEARCH = file(
  `${'ACDEFGHIKL'.repeat(100_000)}\n${'C-x(2,4)-[DE]-{P}-W-W-x(9)-H-H-M\n'.repeat(7900)}`,
);
const COSTLY_EQUATION = `((27/25)^999x^2+(26/23)^999x+(19/22)^999)${'*1'.repeat(470)}=0`;

/** Does some work with a Labmate that has one worker for files, whatever the machine. */
const withOneWorker = <T>(DATABASE_URL: string, work: (rig: Rig) => Promise<T>): Promise<T> =>
  withBot(labmate('bot'), { DATABASE_URL, JOB_WORKERS: '1' }, work);

const taken = (exchange: Exchange): Promise<boolean> => exchange.until(() => exchange.state !== 'waiting');

async function tinyFiles(discord: Standin, when: string): Promise<Figure[]> {
  const answers = await spread(classOf(discord, 30), 1000, (seat) =>
    seat.type('/quadratic', file('1,-3,2\n1,2,5')),
  );
  return [
    agreement(`30 tiny files in one second${when}: served`, saying(answers, /2 (equations|rows)/), 30),
    figure('  the slowest', slowest(answers), 'ms'),
  ];
}

/** A class sends a file each, to an idle bot and to a busy one. Then the bot is stopped, with a full queue. */
export const filesThenStop = (url: string): Promise<Figure[]> =>
  withOneWorker(url, async ({ discord, stop }) => {
    const figures = await tinyFiles(discord, '');
    const search = (seat: Seat): Exchange => seat.type('/match', LONG_SEARCH);
    const long = search(discord.seat('Biologist'));
    await taken(long);
    figures.push(...(await tinyFiles(discord, ', behind a long job')));

    const queue = classOf(discord, 30).map(search);
    await Promise.all(queue.map(taken));
    const start = performance.now();
    const [answers] = await Promise.all([Promise.all(queue.map(answerTo)), stop()]);
    return [
      ...figures,
      under('SIGTERM with 30 long jobs waiting: exit after', (performance.now() - start) / 1000, 20, 's'),
      agreement('  told, or served', saying(answers, /restarting|markers/i), 30),
    ];
  });

/** The bot is stopped while Discord answers nothing. */
export const stopWhileHung = (url: string): Promise<Figure[]> =>
  withOneWorker(url, async ({ discord, stop }) => {
    discord.api.fail({ status: 'hangs', times: Infinity });
    for (const seat of classOf(discord, 30)) seat.type('/mastermind guess RGBY');
    await sleep(500);
    discord.gateway.hang();
    const start = performance.now();
    await stop();
    return [under('SIGTERM with Discord hung: exit after', (performance.now() - start) / 1000, 20, 's')];
  });

/** Loses a game at the hard level, whose review is the costliest, and gives a way to tap its Review. */
async function reviewOf(seat: Seat): Promise<() => Exchange> {
  let exchange = seat.type('/mastermind start level:hard');
  for (;;) {
    await answerTo(exchange);
    const [board] = exchange.messages;
    const controls = board?.contents.rows.flatMap(({ components }) => components) ?? [];
    const id = controls.find(({ custom_id }) => custom_id?.includes(':review'))?.custom_id;
    if (board && id) return () => seat.use(board, id);
    exchange = seat.type('/mastermind guess RRRRR');
  }
}

/** Other people's hints, while one person asks for something costly 20 times a second. */
async function hintsBeside(discord: Standin, what: string, pester: () => Exchange): Promise<Figure[]> {
  const others = classOf(discord, 10, what);
  for (const seat of others) await answerTo(seat.type('/mastermind start'));
  const pestering = setInterval(pester, 50);
  await sleep(250);
  const hints = await spread(others, 3000, (seat) => seat.type('/mastermind hint'));
  clearInterval(pestering);
  return [
    under(`The slowest of others’ hints, beside ${what}`, slowest(hints), 1000, 'ms'),
    agreement('  given', saying(hints, /Hint/), 10),
  ];
}

/** One person asks for more than their share. */
export const fairShares = (url: string): Promise<Figure[]> =>
  withOneWorker(url, async ({ discord }) => {
    const pest = discord.seat('Pest');
    return [
      ...(await hintsBeside(discord, 'costly equations', () =>
        pest.type(`/quadratic equation:${COSTLY_EQUATION}`),
      )),
      ...(await hintsBeside(discord, 'taps on Review', await reviewOf(pest))),
    ];
  });
