import { SlashCommandBuilder } from '@discordjs/builders';
import { ApplicationIntegrationType } from 'discord.js';
import { GAMES, KINDS } from '../src/core/game/kinds.js';
import { MEASURES } from '../src/core/game/ruleset.js';
import { RANKED_PERIODS, rankingsOf } from '../src/core/game/standings.js';
import { phrase } from '../src/core/language/phrase.js';
import { described } from '../src/discord/descriptions.js';
import { Mistake } from '../src/core/mistake.js';
import { leaderboardOverview, leaderboardPage, rankingFor } from '../src/views/leaderboard.js';
import { edit, post, type Reply } from '../src/views/reply.js';
import { choices } from './choices.js';
import type { ActionRequest, Command, CommandRequest } from './command.js';

const OVERVIEW_ROWS = 5;

const game = choices(
  'game',
  described('leaderboard-option-game'),
  KINDS.map(({ id }) => id),
);
const by = choices('by', described('leaderboard-option-by'), MEASURES);
const period = choices('period', described('leaderboard-option-period'), RANKED_PERIODS);

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, play, say } = request;
  const kinds = KINDS.filter(({ id }) => id === (game.read(request) ?? id));
  const rankings = rankingsOf(kinds, by.read(request), period.read(request));
  request.expect('public');
  const [only] = rankings;
  if (only && rankings.length === 1)
    return post(leaderboardPage(say, await play.leaderboards.page(caller, only), caller.name), 'public');
  const tops = await Promise.all(
    rankings.map((ranking) => play.leaderboards.page(caller, ranking, 0, OVERVIEW_ROWS)),
  );
  return post(
    leaderboardOverview(
      say,
      tops.filter(({ kind, players }) => players > 0 || GAMES.includes(kind)),
      caller.name,
    ),
    'public',
  );
}

async function page({ caller, play, say, args, choice }: ActionRequest): Promise<Reply> {
  const [key = choice, page = '0'] = args;
  const ranking = rankingFor(key);
  if (!ranking || !/^\d{1,6}$/.test(page)) throw new Mistake('leaderboard-page-unknown');
  return edit(leaderboardPage(say, await play.leaderboards.page(caller, ranking, Number(page)), caller.name));
}

export const leaderboard: Command = {
  definition: new SlashCommandBuilder()
    .setName('leaderboard')
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setDescription(described('leaderboard-command'))
    .addStringOption(game.define)
    .addStringOption(by.define)
    .addStringOption(period.define),
  help: {
    text: phrase('leaderboard-help'),
    example: '/leaderboard period:week',
  },
  run,
  actions: { page },
};
