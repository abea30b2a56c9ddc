import { setTimeout as sleep } from 'node:timers/promises';
import type { Exchange } from '../../src/playground/standin/exchange.js';
import type { Seat } from '../../src/playground/standin/seat.js';
import type { Standin } from '../../src/playground/standin/standin.js';

/** How an interaction ended for the person who sent it. */
export interface Answer {
  /** The words of its embeds, or nothing if it expired. */
  readonly text: string;
  readonly ms: number;
}

/** Waits for the answer itself, which "thinking" and lines of progress are not. */
export async function answerTo(exchange: Exchange): Promise<Answer> {
  const start = performance.now();
  const embeds = (): unknown[] => [...exchange.messages].flatMap(({ contents }) => contents.embeds);
  await exchange.until(() => embeds().length > 0);
  return { text: embeds().length > 0 ? JSON.stringify(embeds()) : '', ms: performance.now() - start };
}

/** The longest wait among some answers. */
export const slowest = (answers: readonly Answer[]): number => Math.max(...answers.map(({ ms }) => ms));

/** How many of some answers say this. */
export const saying = (answers: readonly Answer[], words: RegExp): number =>
  answers.filter(({ text }) => words.test(text)).length;

/** The people of one class. */
export const classOf = (discord: Standin, size: number, channel = 'general'): Seat[] =>
  Array.from({ length: size }, (_, index) => discord.seat(`Student ${index}`, { channel }));

/** Has each person send something, evenly spread over `ms`. */
export const spread = (
  seats: readonly Seat[],
  ms: number,
  send: (seat: Seat) => Exchange,
): Promise<Answer[]> =>
  Promise.all(
    seats.map((seat, index) => sleep((ms * index) / seats.length).then(() => answerTo(send(seat)))),
  );
