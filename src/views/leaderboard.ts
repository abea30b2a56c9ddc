import { StringSelectMenuBuilder } from '@discordjs/builders';
import { PERIODS } from '../core/game/calendar.js';
import { KINDS } from '../core/game/kinds.js';
import { measuresOf, PAGE_ROWS, type Ranking, type Standings } from '../core/game/standings.js';
import { rankingTitle, standingsTable } from '../core/game/standings-text.js';
import { clip, count, grouped } from '../core/prose.js';
import { makeCustomId } from './custom-id.js';
import { lines, playButtons } from './game.js';
import type { Message, Row } from './reply.js';
import { button, card, row } from './style.js';
import { code, codeBlock, narrowed, plain } from './text.js';

const MEDALS = ['🥇 ', '🥈 ', '🥉 '];

const keyOf = ({ kind, by, period }: Ranking): string => [kind.id, by, period].join('-');

const RANKINGS = KINDS.flatMap((kind) =>
  measuresOf(kind).flatMap((by) =>
    (by === 'wins' ? PERIODS : (['all'] as const)).map((period) => ({ kind, by, period })),
  ),
);

/** The ranking that a button or a select's option names. */
export const rankingFor = (key: string): Ranking | undefined =>
  RANKINGS.find((ranking) => keyOf(ranking) === key);

function invitation({ kind, by }: Ranking): string {
  if (by === 'streak') return `Nobody has a streak. Win a daily:\n> ${code(`${kind.startWith} mode:daily`)}`;
  return `Nobody is here yet. ${by === 'score' ? 'Win and save a score' : 'Win a ranked game'}:\n> ${code(kind.startWith)}`;
}

/** The rows of a page. The viewer's own follows a gap if it lies further down. */
function table(standings: Standings): string {
  const { rows, own } = standings;
  const below = own && rows.every(({ position }) => position < own.position) ? [own] : [];
  const text = standingsTable({ ...standings, rows: [...rows, ...below] }).map(narrowed);
  const gap = below.some(({ position }) => position > (rows.at(-1)?.position ?? 0) + 1);
  if (gap) text.splice(-1, 0, '…');
  return codeBlock(text.join('\n'));
}

/** The viewer is named, since anyone in the channel may turn the pages. */
function body(standings: Standings, viewer: string): string {
  const { own, players } = standings;
  if (players === 0) return invitation(standings);
  const name = plain(clip(viewer, 40));
  if (!own) return `${table(standings)}${name} is not on this board.`;
  const medal = MEDALS[own.rank - 1] ?? '';
  return `${table(standings)}${medal}${name} is number **${grouped(own.rank)}** of ${grouped(players)}.`;
}

/** What a ranking counts. */
function explanation({ kind, by }: Ranking): string {
  if (by === 'score') return 'Each player’s best saved score.';
  if (by === 'streak') return 'Dailies won on consecutive days.';
  return kind.fewestTurns ? 'Ranked games. Avg is guesses per win.' : 'Ranked games.';
}

function chooser(current?: Ranking): Row {
  const options = RANKINGS.map((ranking) => ({
    label: rankingTitle(ranking),
    value: keyOf(ranking),
    default: current !== undefined && keyOf(current) === keyOf(ranking),
  }));
  return row(
    new StringSelectMenuBuilder()
      .setCustomId(makeCustomId('leaderboard', 'page'))
      .setPlaceholder('See a full ranking')
      .addOptions(options),
  );
}

/** The top of several rankings. */
export const leaderboardOverview = (all: readonly Standings[], viewer: string): Message => ({
  embeds: [
    card('Leaderboard').addFields(
      all.map((standings) => ({ name: rankingTitle(standings), value: body(standings, viewer) })),
    ),
  ],
  rows: [chooser(), playButtons()],
});

/** One page of one ranking. */
export function leaderboardPage(standings: Standings, viewer: string): Message {
  const pages = Math.ceil(standings.players / PAGE_ROWS);
  const page = Math.floor(((standings.rows[0]?.position ?? 1) - 1) / PAGE_ROWS);
  const turn = (to: number, label: string): ReturnType<typeof button> =>
    button(makeCustomId('leaderboard', 'page', keyOf(standings), to), label).setDisabled(
      to < 0 || to >= pages,
    );
  const embed = card(rankingTitle(standings))
    .setDescription(body(standings, viewer))
    .setFooter({
      text: lines(
        explanation(standings),
        pages > 1 && `Page ${page + 1} of ${grouped(pages)} · ${count(standings.players, 'player')}`,
      ),
    });
  const pager = pages > 1 ? [row(turn(page - 1, 'Previous'), turn(page + 1, 'Next'))] : [];
  return { embeds: [embed], rows: [...pager, chooser(standings)] };
}
