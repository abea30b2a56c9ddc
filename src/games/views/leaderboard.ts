import { StringSelectMenuBuilder } from '@discordjs/builders';
import { makeCustomId } from '../../discord/views/custom-id.js';
import type { Message, ControlRow } from '../../discord/views/reply.js';
import { button, card, row } from '../../discord/views/style.js';
import { code, codeBlock, lines, narrowed, plain } from '../../discord/views/text.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import type { Say } from '../../language/say.js';
import type { Kinds } from '../rules/kinds.js';
import { rankingTitle, standingsTable } from '../rules/standings-text.js';
import { PAGE_ROWS, periodsOf, type Ranking, type Standings, type Page } from '../rules/standings.js';
import { playButtons } from './board.js';

const MEDALS = ['🥇 ', '🥈 ', '🥉 '];

const keyOf = ({ kind, by, period }: Ranking): string => [kind.id, by, period].join('-');

const allRankings = ({ ranked }: Kinds): Ranking[] =>
  ranked.flatMap((kind) =>
    kind.measures.flatMap((by) =>
      (by === 'wins' ? periodsOf(kind) : (['all'] as const)).map((period) => ({ kind, by, period })),
    ),
  );

/** The ranking that a button or a select's option names. */
export const rankingFor = (kinds: Kinds, key: string): Ranking | undefined =>
  allRankings(kinds).find((ranking) => keyOf(ranking) === key);

const nameOf = (name: string): string => plain(clip(name, 40));

/** What stands in place of an empty ranking: the wins that it does not count, or else how to get on it. */
function invitation(say: Say, { kind, by, period, others }: Page): string {
  const daily = code(`${kind.startWith} mode:daily`);
  if (period === 'today') return `${say('today-empty')}\n> ${daily}`;
  const { winners = [], wins = 0 } = others ?? {};
  if (winners.length > 0) {
    const named = winners.map(({ name, value }) =>
      phrase('leaderboard-winner', { name: nameOf(name), wins: value }),
    );
    return say('leaderboard-none-saved', { winners: named });
  }
  const why = wins > 0 ? say('leaderboard-none-ranked', { wins }) : say('leaderboard-empty', { by });
  return `${why}\n> ${by === 'streak' ? daily : code(kind.startWith)}`;
}

/** The rows of a page. The viewer's own follows a gap if it lies further down. */
function table(say: Say, standings: Standings): string {
  const { rows, own } = standings;
  const below = own && rows.every(({ position }) => position < own.position) ? [own] : [];
  const text = standingsTable(say, { ...standings, rows: [...rows, ...below] }).map(narrowed);
  const gap = below.some(({ position }) => position > (rows.at(-1)?.position ?? 0) + 1);
  if (gap) text.splice(-1, 0, '…');
  return codeBlock(text.join('\n'));
}

/** The viewer is named, since anyone in the channel may turn the pages. */
function body(say: Say, standings: Page, viewer: string): string {
  const { own, players } = standings;
  if (players === 0) return invitation(say, standings);
  const name = nameOf(viewer);
  if (!own) return table(say, standings) + say('leaderboard-not-on', { name });
  const medal = MEDALS[own.rank - 1] ?? '';
  return table(say, standings) + medal + say('leaderboard-own-rank', { name, rank: own.rank, players });
}

/** What a ranking counts. */
function explanation({ kind, by, period }: Ranking): Phrase {
  if (period === 'today') return phrase('today-counts', { turns: kind.fewestTurns });
  return by === 'wins' && kind.fewestTurns
    ? phrase('leaderboard-counts-average')
    : phrase('leaderboard-counts', { by });
}

function chooser(say: Say, kinds: Kinds, current?: Ranking): ControlRow {
  const options = allRankings(kinds).map((ranking) => ({
    label: say(rankingTitle(ranking)),
    value: keyOf(ranking),
    default: current !== undefined && keyOf(current) === keyOf(ranking),
  }));
  return row(
    new StringSelectMenuBuilder()
      .setCustomId(makeCustomId('leaderboard', 'page'))
      .setPlaceholder(say('leaderboard-choose'))
      .addOptions(options),
  );
}

/** The top of several rankings. */
export const leaderboardOverview = (
  say: Say,
  kinds: Kinds,
  all: readonly Page[],
  viewer: string,
): Message => ({
  embeds: [
    card(say('leaderboard-title')).addFields(
      all.map((standings) => ({ name: say(rankingTitle(standings)), value: body(say, standings, viewer) })),
    ),
  ],
  rows: [chooser(say, kinds), playButtons(say, kinds)],
});

/** One page of one ranking. */
export function leaderboardPage(say: Say, kinds: Kinds, standings: Page, viewer: string): Message {
  const pages = Math.ceil(standings.players / PAGE_ROWS);
  const page = Math.floor(((standings.rows[0]?.position ?? 1) - 1) / PAGE_ROWS);
  const turn = (to: number, label: string): ReturnType<typeof button> =>
    button(makeCustomId('leaderboard', 'page', keyOf(standings), to), label).setDisabled(
      to < 0 || to >= pages,
    );
  const embed = card(say(rankingTitle(standings)))
    .setDescription(body(say, standings, viewer))
    .setFooter({
      text: lines(
        say(explanation(standings)),
        pages > 1 && say('leaderboard-page', { page: page + 1, pages, players: standings.players }),
      ),
    });
  const pager =
    pages > 1
      ? [row(turn(page - 1, say('leaderboard-previous')), turn(page + 1, say('leaderboard-next')))]
      : [];
  return { embeds: [embed], rows: [...pager, chooser(say, kinds, standings)] };
}
