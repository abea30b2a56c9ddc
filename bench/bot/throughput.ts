import type { Standin } from '../../src/playground/standin/standin.js';
import { parseLocation } from '../../src/database/location.js';
import { inSession } from '../../src/database/session.js';
import { agreement, atLeast, figure, type Figure } from '../suite.js';
import { crowd, flood, guesses, percentile, timed } from './load.js';
import { type Fresh, WARM_UP, withBare, withLabmate } from './rig.js';

const ROUNDS = 7;
const EACH = 5000;
const HALF_A_GAME = ['RRGG', 'BBYY', 'OOPP', 'RGBY', 'YOPR'];
/** Moves a second, as a share of the bare bot's boards. */
const TARGETS = { sqlite: 0.55, postgresql: 0.35 };

/** How many moves a database holds. */
export async function storedMoves(url: string): Promise<number> {
  const [row] = await inSession(parseLocation(url), (session) =>
    session.rows<{ moves: unknown }>('SELECT SUM("turns") AS moves FROM "Game"'),
  );
  return Number(row?.moves);
}

/** The board that Labmate sends halfway through a game, as JSON for discord.js' `reply`. */
export async function typicalBoard(discord: Standin): Promise<string> {
  let board = '';
  discord.on('request', ({ method, body }) => {
    if (method !== 'POST') return;
    const { content, embeds, components } = (body as { data: Record<string, unknown> }).data;
    board = JSON.stringify({ content, embeds, components, allowedMentions: { parse: [] } });
  });
  for (const code of HALF_A_GAME) await timed(() => discord.seat('Model').type(`/mastermind guess ${code}`));
  discord.removeAllListeners('request');
  return board;
}

/** Stored moves a second, against a bare bot that sends the same board, and one that only says "pong". */
export async function throughput(fresh: Fresh): Promise<Figure[]> {
  const url = await fresh('throughput');
  const rounds: { pongs: number; boards: number; moves: number }[] = [];
  await withLabmate(url, async ({ discord }) => {
    await withBare(await typicalBoard(discord), async (bare) => {
      const [pings, boards] = [crowd(bare.discord, () => '/ping'), crowd(bare.discord, () => '/board')];
      const moves = guesses(discord);
      for (const send of [pings, boards]) await flood(send, WARM_UP);
      while (rounds.length < ROUNDS) {
        rounds.push({
          pongs: await flood(pings, EACH),
          boards: await flood(boards, EACH),
          moves: await flood(moves, EACH),
        });
      }
    });
  });
  const median = (of: (round: (typeof rounds)[number]) => number): number => percentile(rounds.map(of), 0.5);
  return [
    figure(
      'The bare bot’s “pong”s',
      median(({ pongs }) => pongs),
      'a second',
    ),
    figure(
      'The bare bot’s boards',
      median(({ boards }) => boards),
      'a second',
    ),
    figure(
      'Stored moves',
      median(({ moves }) => moves),
      'a second',
    ),
    atLeast(
      '  against the boards',
      median(({ moves, boards }) => moves / boards),
      TARGETS[parseLocation(url).provider],
      '×',
    ),
    figure(
      '  against the “pong”s',
      median(({ moves, pongs }) => moves / pongs),
      '×',
    ),
    agreement(
      '  found in the database',
      await storedMoves(url),
      WARM_UP + HALF_A_GAME.length + ROUNDS * EACH,
    ),
  ];
}
