import { SlashCommandBuilder } from '@discordjs/builders';
import { PERIODS } from '../src/core/game/calendar.js';
import { MEASURES } from '../src/core/game/game.js';
import { KINDS } from '../src/core/game/kinds.js';
import { rankingsOf } from '../src/core/game/standings.js';
import { verbatim } from '../src/core/mistake.js';
import { leaderboardOverview, leaderboardPage, rankingFor } from '../src/views/leaderboard.js';
import { edit, post, type Reply } from '../src/views/reply.js';
import { choices } from './choices.js';
import type { ActionRequest, Command, CommandRequest } from './command.js';

const OVERVIEW_ROWS = 5;

const game = choices(
  'game',
  'One game, in full',
  KINDS.map(({ id }) => id),
);
const by = choices('by', 'What to rank by', MEASURES);
const period = choices('period', 'Count only the wins of this week or month', PERIODS);

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, play } = request;
  const kinds = KINDS.filter(({ id }) => id === (game.read(request) ?? id));
  const rankings = rankingsOf(kinds, by.read(request), period.read(request));
  request.expect('public');
  const [only] = rankings;
  if (only && rankings.length === 1)
    return post(leaderboardPage(await play.boards.page(caller, only), caller.name), 'public');
  const tops = await Promise.all(
    rankings.map((ranking) => play.boards.page(caller, ranking, 0, OVERVIEW_ROWS)),
  );
  return post(leaderboardOverview(tops, caller.name), 'public');
}

async function page({ caller, play, args, choice }: ActionRequest): Promise<Reply> {
  const [key = choice, page = '0'] = args;
  const ranking = rankingFor(key);
  if (!ranking || !/^\d{1,6}$/.test(page))
    throw verbatim('That page is not one that I know. Run /leaderboard again.');
  return edit(leaderboardPage(await play.boards.page(caller, ranking, Number(page)), caller.name));
}

export const leaderboard: Command = {
  definition: new SlashCommandBuilder()
    .setName('leaderboard')
    .setDescription('This server’s best players')
    .addStringOption(game.define)
    .addStringOption(by.define)
    .addStringOption(period.define),
  help: {
    text: 'This server’s best players, by score, wins or daily streak.',
    example: '/leaderboard period:week',
  },
  run,
  actions: { page },
};
