import { SlashCommandBuilder } from '@discordjs/builders';
import { ApplicationIntegrationType } from 'discord.js';
import { described } from '../src/discord/descriptions.js';
import { edit, type Message, post, type Reply } from '../src/discord/views/reply.js';
import type { Kinds } from '../src/games/rules/kinds.js';
import { MEASURES } from '../src/games/rules/ruleset.js';
import { RANKED_PERIODS, type Ranking, rankingsOf } from '../src/games/rules/standings.js';
import {
  leaderboardOverview,
  leaderboardPage,
  LEAGUE,
  OVERVIEW,
  rankingFor,
} from '../src/games/views/leaderboard.js';
import { leaguePage } from '../src/games/views/league.js';
import { LEAGUE_RULE } from '../src/games/views/points.js';
import { Mistake } from '../src/language/mistake.js';
import { phrase } from '../src/language/phrase.js';
import { type Choices, choices } from './choices.js';
import type { ActionRequest, Command, CommandRequest, Request } from './command.js';

const OVERVIEW_ROWS = 5;

const gameAmong = ({ ranked }: Kinds): Choices<string> =>
  choices(
    'game',
    described('leaderboard-option-game'),
    ranked.map(({ id }) => id),
  );
const by = choices('by', described('leaderboard-option-by'), [LEAGUE, ...MEASURES]);
const period = choices('period', described('leaderboard-option-period'), RANKED_PERIODS);

/** One ranking in full, or the top of several. */
async function boards(
  { caller, play, say }: Request,
  rankings: readonly Ranking[],
  page = 0,
): Promise<Message> {
  const [only] = rankings;
  if (only && rankings.length === 1)
    return leaderboardPage(say, play.kinds, await play.leaderboards.page(caller, only, page), caller.name);
  const tops = await Promise.all(
    rankings.map((ranking) => play.leaderboards.page(caller, ranking, 0, OVERVIEW_ROWS)),
  );
  const shown = tops.filter(({ kind, players }) => players > 0 || play.kinds.solo.includes(kind));
  return leaderboardOverview(say, play.kinds, shown, caller.name);
}

const league = async ({ caller, play, say }: Request, day?: number, page?: number): Promise<Message> =>
  leaguePage(say, play.kinds, await play.league.page(caller, day, page), caller.name);

/** A hidden player is answered in private, with the reason why they are on no board. */
const reminding = ({ say }: Request, message: Message): Message => ({
  ...message,
  text: say('leaderboard-hidden'),
});

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, play } = request;
  const [game, measure, span] = [gameAmong(play.kinds).read(request), by.read(request), period.read(request)];
  if (measure === LEAGUE && (game ?? (span ?? 'week') !== 'week')) throw new Mistake('league-is-weekly');
  const kinds = play.kinds.ranked.filter(({ id }) => id === (game ?? id));
  const rankings =
    measure === LEAGUE || !(game ?? measure ?? span) ? undefined : rankingsOf(kinds, measure, span);
  const hidden = await play.privacy.isHidden(caller.userId);
  request.expect(hidden ? 'private' : 'public');
  const message = await (rankings ? boards(request, rankings) : league(request));
  return hidden ? post(reminding(request, message), 'private') : post(message, 'public');
}

async function redraw(request: ActionRequest, message: Message): Promise<Reply> {
  if (!(await request.play.privacy.isHidden(request.caller.userId))) return edit(message);
  const reminder = reminding(request, message);
  return request.onPrivateMessage ? edit(reminder) : post(reminder, 'private');
}

function numberIn(text = '0'): number {
  if (!/^\d{1,6}$/.test(text)) throw new Mistake('leaderboard-page-unknown');
  return Number(text);
}

async function page(request: ActionRequest): Promise<Reply> {
  const { kinds } = request.play;
  const [key = request.choice, page] = request.args;
  if (key === LEAGUE) return redraw(request, await league(request));
  if (key === OVERVIEW)
    return redraw(request, await boards(request, rankingsOf(kinds.ranked, undefined, undefined)));
  const ranking = rankingFor(kinds, key);
  if (!ranking) throw new Mistake('leaderboard-page-unknown');
  return redraw(request, await boards(request, [ranking], numberIn(page)));
}

const week = async (request: ActionRequest): Promise<Reply> =>
  redraw(request, await league(request, numberIn(request.args[0]), numberIn(request.args[1])));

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
    text: phrase('leaderboard-help', { rule: LEAGUE_RULE }),
    example: '/leaderboard',
  },
  run,
  actions: { page, league: week },
});
