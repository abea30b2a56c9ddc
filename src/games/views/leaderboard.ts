import { StringSelectMenuBuilder } from '@discordjs/builders';
import { makeCustomId } from '../../discord/views/custom-id.js';
import type { Message, ControlRow } from '../../discord/views/reply.js';
import { button, card, row } from '../../discord/views/style.js';
import { code, codeBlock, lines, narrowed, plain } from '../../discord/views/text.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import type { Say } from '../../language/say.js';
import { dayText } from '../rules/calendar.js';
import type { Kinds } from '../rules/kinds.js';
import { rankingTitle, standingsTable } from '../rules/standings-text.js';
import {
  PAGE_ROWS,
  periodsOf,
  type Ranking,
  type Standing,
  type Standings,
  type Page,
} from '../rules/standings.js';
import { playButtons } from './board.js';

const MEDALS = ['🥇 ', '🥈 ', '🥉 '];

/** The select's values for the two boards that are not one ranking. */
export const LEAGUE = 'points';
export const OVERVIEW = 'overview';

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

type Rows = Pick<Standings, 'players' | 'rows' | 'own'>;

/**
 * The rows of a page, and the viewer's place. Their own row follows a gap if it lies further down. They are named,
 * since anyone in the channel may turn the pages.
 */
export function standing(
  say: Say,
  { rows, own, players }: Rows,
  table: (rows: readonly Standing[]) => string[],
  viewer: string,
): string {
  const below = own && rows.every(({ position }) => position < own.position) ? [own] : [];
  const text = table([...rows, ...below]).map(narrowed);
  const gap = below.some(({ position }) => position > (rows.at(-1)?.position ?? 0) + 1);
  if (gap) text.splice(-1, 0, '…');
  const name = nameOf(viewer);
  const place = own
    ? (MEDALS[own.rank - 1] ?? '') + say('leaderboard-own-rank', { name, rank: own.rank, players })
    : say('leaderboard-not-on', { name });
  return codeBlock(text.join('\n')) + place;
}

/** Says that a term began on a date, if one did. */
export const newTerm = (say: Say, day: number | undefined): string =>
  day === undefined ? '' : say('leaderboard-new-term', { date: dayText(day) });

const body = (say: Say, page: Page, viewer: string): string =>
  page.players === 0
    ? lines(newTerm(say, page.termBegan), invitation(say, page))
    : standing(say, page, (rows) => standingsTable(say, { ...page, rows }), viewer);

/** The buttons that turn a long board's pages, and the line that says which this is. A short board has neither. */
export function pager(
  say: Say,
  { rows, players }: Rows,
  idOf: (page: number) => string,
): { rows: ControlRow[]; footer: string } {
  const pages = Math.ceil(players / PAGE_ROWS);
  if (pages <= 1) return { rows: [], footer: '' };
  const page = Math.floor(((rows[0]?.position ?? 1) - 1) / PAGE_ROWS);
  const turn = (to: number, label: string): ReturnType<typeof button> =>
    button(idOf(to), label).setDisabled(to < 0 || to >= pages);
  return {
    rows: [row(turn(page - 1, say('leaderboard-previous')), turn(page + 1, say('leaderboard-next')))],
    footer: say('leaderboard-page', { page: page + 1, pages, players }),
  };
}

/** What a ranking counts. */
function explanation({ kind, by, period }: Ranking): Phrase {
  if (period === 'today') return phrase('today-counts', { turns: kind.fewestTurns });
  return by === 'wins' && kind.fewestTurns
    ? phrase('leaderboard-counts-average')
    : phrase('leaderboard-counts', { by });
}

/** The select of every board. `current` is the value of the one that is shown. */
export function chooser(say: Say, kinds: Kinds, current?: string): ControlRow {
  const options = [
    { label: say('league-title'), value: LEAGUE },
    { label: say('leaderboard-overview'), value: OVERVIEW },
    ...allRankings(kinds).map((ranking) => ({ label: say(rankingTitle(ranking)), value: keyOf(ranking) })),
  ].map((option) => ({ ...option, default: option.value === current }));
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
  const key = keyOf(standings);
  const { rows, footer } = pager(say, standings, (page) => makeCustomId('leaderboard', 'page', key, page));
  const embed = card(say(rankingTitle(standings)))
    .setDescription(body(say, standings, viewer))
    .setFooter({ text: lines(say(explanation(standings)), footer) });
  return { embeds: [embed], rows: [...rows, chooser(say, kinds, key)] };
}
