import { makeCustomId } from '../../discord/views/custom-id.js';
import type { Message } from '../../discord/views/reply.js';
import { button, card, row } from '../../discord/views/style.js';
import { code, lines, relativeTime } from '../../discord/views/text.js';
import type { Say } from '../../language/say.js';
import { dayText } from '../rules/calendar.js';
import type { Kinds } from '../rules/kinds.js';
import type { LeaguePage } from '../rules/league.js';
import { alignedTable } from '../rules/standings-text.js';
import type { Standing } from '../rules/standings.js';
import { chooser, LEAGUE, newTerm, pager, standing } from './leaderboard.js';
import { LEAGUE_RULE } from './points.js';

function body(say: Say, league: LeaguePage, viewer: string): string {
  const table = (rows: readonly Standing[]): string[] =>
    alignedTable([
      ['#', say('league-column'), say('ranking-column-name')],
      ...rows.map(({ rank, value, name }) => [String(rank), String(value), name]),
    ]);
  if (league.players > 0) return standing(say, league, table, viewer);
  return league.age > 0 ? say('league-was-empty') : `${say('league-empty')}\n> ${code('/daily')}`;
}

/** One page of one week's league, with the way to other weeks and to the other boards. */
export function leaguePage(say: Say, kinds: Kinds, league: LeaguePage, viewer: string): Message {
  const { monday, age, endsAt, termBegan } = league;
  const { rows, footer } = pager(say, league, (page) => makeCustomId('leaderboard', 'league', monday, page));
  const week = (day: number, label: string): ReturnType<typeof button> =>
    button(makeCustomId('leaderboard', 'league', day), label);
  const when =
    age === 0
      ? say('league-ends', { when: relativeTime(endsAt) })
      : say('league-dates', { first: dayText(monday), last: dayText(monday + 6) });
  const embed = card(say('league-title'))
    .setDescription(lines(when, newTerm(say, termBegan), body(say, league, viewer)))
    .setFooter({ text: lines(footer, say(LEAGUE_RULE)) });
  const weeks = row(
    week(monday - 7, say('league-earlier')).setDisabled(termBegan !== undefined),
    age > 0
      ? week(monday + 7, say('league-later'))
      : button(makeCustomId('daily', 'show'), say('league-play'), 'primary'),
  );
  return { embeds: [embed], rows: [...rows, weeks, chooser(say, kinds, LEAGUE)] };
}
