import { setTimeout as sleep } from 'node:timers/promises';
import { drawCode, LEVELS } from '../../src/games/mastermind/rules/code.js';
import { pick } from '../../src/random.js';
import type { Exchange } from '../../src/playground/standin/exchange.js';
import type { Standin } from '../../src/playground/standin/standin.js';
import { seeded } from '../files/inputs.js';

/** Sends the next interaction of one of several senders, who never share a player. */
export type Send = (sender: number) => Exchange;

const SENDERS = 50;
const PLAYERS_EACH = 20;

/** Lines typed by a thousand players of one server. */
export function crowd(discord: Standin, line: () => string): Send {
  const draw = seeded(1);
  const seats = Array.from({ length: SENDERS }, (_, sender) =>
    Array.from({ length: PLAYERS_EACH }, (_, index) => discord.seat(`Player ${sender}.${index}`)),
  );
  return (sender) => pick(seats[sender % SENDERS] ?? [], draw).type(line());
}

/** Guesses at Mastermind, each of which is one stored move. */
export function guesses(discord: Standin): Send {
  const draw = seeded(2);
  return crowd(discord, () => `/mastermind guess ${drawCode(LEVELS.classic, draw)}`);
}

/** The milliseconds from sending an interaction to its answer. An apology is private, and is no answer. */
export async function timed(send: () => Exchange): Promise<number> {
  const start = performance.now();
  const exchange = send();
  const answered = await exchange.answered();
  const ms = performance.now() - start;
  const apology = [...exchange.messages].find(({ isPrivate }) => isPrivate);
  if (answered && !apology) return ms;
  throw new Error(
    `No answer in ${Math.round(ms)} ms, but ${JSON.stringify(apology?.contents.embeds ?? 'silence')}.`,
  );
}

/** Answers a second, with 50 interactions in flight until `count` have been answered. */
export async function flood(send: Send, count: number): Promise<number> {
  const start = performance.now();
  let left = count;
  const senders = Array.from({ length: SENDERS }, async (_, sender) => {
    while (left-- > 0) await timed(() => send(sender));
  });
  await Promise.all(senders);
  return count / ((performance.now() - start) / 1000);
}

/** The times of interactions sent on a timetable, answered or not, each counted from when it was due. */
export async function paced(send: Send, perSecond: number, seconds: number): Promise<number[]> {
  const start = performance.now();
  const times: Promise<number>[] = [];
  for (let index = 0; index < perSecond * seconds; index++) {
    const due = start + (1000 * index) / perSecond;
    await sleep(due - performance.now());
    const late = Math.max(0, performance.now() - due);
    times.push(timed(() => send(index)).then((ms) => late + ms));
  }
  return Promise.all(times);
}

/** The value that this share of the values do not exceed. */
export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1] ?? NaN;

const MOVE_EVERY_MS = 10;

/** The times of the moves that are made, one after another, until some work is done. */
export async function movesDuring(discord: Standin, work: Promise<unknown>): Promise<number[]> {
  const send = guesses(discord);
  const times: number[] = [];
  const done = work.then(() => true);
  do times.push(await timed(() => send(times.length)));
  while (!(await Promise.race([done, sleep(MOVE_EVERY_MS, false)])));
  return times;
}
