import { setTimeout as sleep } from 'node:timers/promises';
import { ComponentType, InteractionType } from 'discord-api-types/v10';
import { makeCustomId } from '../../src/discord/views/custom-id.js';
import { dayAt } from '../../src/games/rules/calendar.js';
import type { Exchange } from '../../src/playground/standin/exchange.js';
import type { Standin } from '../../src/playground/standin/standin.js';
import { agreement, figure, type Figure, under } from '../suite.js';
import { movesDuring, percentile, timed } from './load.js';

const BOARDS = 30;

/** Waits for an answer, and says whether it is what was asked for. */
async function shows(exchange: Exchange, wanted: RegExp): Promise<boolean> {
  const isShown = (): boolean =>
    [...exchange.messages].some(({ contents: { embeds, files } }) =>
      wanted.test(JSON.stringify([embeds, files.map(({ attachment }) => attachment.filename)])),
    );
  return Promise.race([exchange.until(isShown), sleep(60_000, false, { ref: false })]);
}

async function median(name: string, ask: () => Exchange): Promise<Figure> {
  const times = [];
  for (let run = 0; run < 21; run++) times.push(await timed(ask));
  return under(`${name}, with 100,000 games in the server`, percentile(times, 0.5), 100, 'ms');
}

/** How long the league and the other boards take in the largest server. Last week is a whole one on any weekday. */
export async function rankings(discord: Standin): Promise<Figure[]> {
  const seat = discord.seat('Player 0.0');
  const figures = [];
  for (const options of ['by:points', 'by:wins', 'period:week', 'by:streak'])
    figures.push(await median(`/leaderboard ${options}`, () => seat.type(`/leaderboard ${options}`)));
  const league = seat.type('/leaderboard');
  await shows(league, /Weekly league/);
  const [board] = league.messages;
  if (!board) throw new Error('The league was not shown.');
  const lastWeek = {
    component_type: ComponentType.Button,
    custom_id: makeCustomId('leaderboard', 'league', dayAt(Date.now(), 'UTC') - 7),
  };
  return [
    ...figures,
    await median('Last week’s league', () => seat.send(InteractionType.MessageComponent, lastWeek, board)),
  ];
}

/** How long rankings and an export take among 1,000,000 games, and what they do to moves. */
export async function reports(discord: Standin): Promise<Figure[]> {
  const figures = await rankings(discord);

  const boards = Promise.all(
    Array.from({ length: BOARDS }, (_, index) =>
      shows(discord.seat(`Player ${index}.21`).type('/leaderboard by:streak'), /Player \d+\.\d+/),
    ),
  );
  const besideBoards = await movesDuring(discord, boards);

  const start = performance.now();
  const exported = shows(discord.seat('Player 0.22').type('/privacy export'), /\.json/);
  const exportMs = exported.then((isShown) => (isShown ? performance.now() - start : NaN));
  const besideExport = await movesDuring(discord, exported);
  return [
    ...figures,
    agreement(`${BOARDS} streak boards at once`, (await boards).filter(Boolean).length, BOARDS),
    under('  the slowest move meanwhile', Math.max(...besideBoards), 100, 'ms'),
    figure('/privacy export of a player with 50 games', await exportMs, 'ms'),
    under('  the slowest move meanwhile', Math.max(...besideExport), 100, 'ms'),
  ];
}
