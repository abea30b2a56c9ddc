import { SlashCommandBuilder } from '@discordjs/builders';
import { ApplicationIntegrationType } from 'discord.js';
import { described } from '../src/discord/descriptions.js';
import { edit, post, type Reply } from '../src/discord/views/reply.js';
import type { Kinds } from '../src/games/rules/kinds.js';
import { MEASURES } from '../src/games/rules/ruleset.js';
import { RANKED_PERIODS, rankingsOf } from '../src/games/rules/standings.js';
import { leaderboardOverview, leaderboardPage, rankingFor } from '../src/games/views/leaderboard.js';
import { Mistake } from '../src/language/mistake.js';
import { phrase } from '../src/language/phrase.js';
import { type Choices, choices } from './choices.js';
import type { ActionRequest, Command, CommandRequest } from './command.js';

const OVERVIEW_ROWS = 5;

const gameAmong = ({ ranked }: Kinds): Choices<string> =>
  choices(
    'game',
    described('leaderboard-option-game'),
    ranked.map(({ id }) => id),
  );
const by = choices('by', described('leaderboard-option-by'), MEASURES);
const period = choices('period', described('leaderboard-option-period'), RANKED_PERIODS);

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, play, say } = request;
  const kinds = play.kinds.ranked.filter(({ id }) => id === (gameAmong(play.kinds).read(request) ?? id));
  const rankings = rankingsOf(kinds, by.read(request), period.read(request));
  request.expect('public');
  const [only] = rankings;
  if (only && rankings.length === 1)
    return post(
      leaderboardPage(say, play.kinds, await play.leaderboards.page(caller, only), caller.name),
      'public',
    );
  const tops = await Promise.all(
    rankings.map((ranking) => play.leaderboards.page(caller, ranking, 0, OVERVIEW_ROWS)),
  );
  return post(
    leaderboardOverview(
      say,
      play.kinds,
      tops.filter(({ kind, players }) => players > 0 || play.kinds.solo.includes(kind)),
      caller.name,
    ),
    'public',
  );
}

async function page({ caller, play, say, args, choice }: ActionRequest): Promise<Reply> {
  const [key = choice, page = '0'] = args;
  const ranking = rankingFor(play.kinds, key);
  if (!ranking || !/^\d{1,6}$/.test(page)) throw new Mistake('leaderboard-page-unknown');
  return edit(
    leaderboardPage(
      say,
      play.kinds,
      await play.leaderboards.page(caller, ranking, Number(page)),
      caller.name,
    ),
  );
}

/** `/leaderboard`, for some kinds of game. */
export const leaderboardFor = (kinds: Kinds): Command => ({
  definition: new SlashCommandBuilder()
    .setName('leaderboard')
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall)
    .setDescription(described('leaderboard-command'))
    .addStringOption(gameAmong(kinds).define)
    .addStringOption(by.define)
    .addStringOption(period.define),
  help: {
    text: phrase('leaderboard-help'),
    example: '/leaderboard period:week',
  },
  run,
  actions: { page },
});
