import { setTimeout as sleep } from 'node:timers/promises';
import { flood, guesses } from '../bot/load.js';
import type { Rig } from '../bot/rig.js';
import { storedMoves } from '../bot/throughput.js';
import { atLeast, figure, type Figure, under } from '../suite.js';

const SECONDS = 8;
const TIMES_CAPACITY = 3;
/** The sender must leave time to answer the bot, even when it is behind its timetable. */
const MOST_AT_ONCE = 200;

/** Three times as many moves as the bot can take, sent on a timetable. */
export async function overload({ discord, usage, stop }: Rig, url: string): Promise<Figure[]> {
  const send = guesses(discord);
  const capacity = await flood(send, 6000);
  const before = await storedMoves(url);

  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  const outcomes: Promise<void>[] = [];
  const answered = { all: 0, meanwhile: 0 };
  while (elapsed() < SECONDS) {
    const due = Math.min(TIMES_CAPACITY * capacity * elapsed(), outcomes.length + MOST_AT_ONCE);
    while (outcomes.length < due) {
      const exchange = send(outcomes.length);
      const shows = (part: 'embeds' | 'rows'): boolean =>
        [...exchange.messages].some(({ contents }) => contents[part].length > 0);
      const count = (shown: boolean): void => {
        answered.all += Number(shown);
        answered.meanwhile += Number(shown && elapsed() < SECONDS);
      };
      // A board has buttons, and an apology has none.
      outcomes.push(exchange.until(() => shows('embeds')).then(() => count(shows('rows'))));
    }
    await sleep(2);
  }
  await Promise.all(outcomes);
  const { peakMegabytes } = usage();
  await stop();
  return [
    figure('Moves answered at full load', capacity, 'a second'),
    atLeast(`Sent for ${SECONDS} s, against that`, outcomes.length / SECONDS / capacity, 2.9, '×'),
    atLeast('  answered meanwhile, against that', answered.meanwhile / SECONDS / capacity, 0.7, '×'),
    under('  played although they expired', (await storedMoves(url)) - before - answered.all, 1, 'moves'),
    under('  peak memory', peakMegabytes, 400, 'MB'),
  ];
}
