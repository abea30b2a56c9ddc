import type { ButtonBuilder } from '@discordjs/builders';
import { makeCustomId } from '../../discord/views/custom-id.js';
import type { Message } from '../../discord/views/reply.js';
import { button, card, row } from '../../discord/views/style.js';
import { lines, plain, plainName } from '../../discord/views/text.js';
import type { Say } from '../../language/say.js';
import { dayText } from '../rules/calendar.js';
import type { Daily, DailyReport, DailyResult } from '../rules/dailies.js';
import type { Champions } from '../rules/league.js';
import type { GameKind } from '../rules/ruleset.js';
import type { Standing } from '../rules/standings.js';
import { dailyButton } from './board.js';

const WINNERS_NAMED = 5;
const MEDALS = ['🥇', '🥈', '🥉'];
/** A message's text holds 2,000 characters, and a mention with its space takes up to 24. */
const MENTIONS_IN_A_MESSAGE = 80;

const nameOf = ({ name }: Standing): string => plainName(name);

/** A line for each of a daily's first winners, and one for the rest of `count`. */
export const winnerLines = (
  say: Say,
  kind: GameKind,
  first: readonly Standing[],
  count: number,
): string[] => [
  ...first.map((winner) =>
    say('daily-post-winner', {
      medal: MEDALS[winner.rank - 1] ?? '🏅',
      name: nameOf(winner),
      turns: kind.fewestTurns,
      cost: winner.value,
    }),
  ),
  ...(count > first.length ? [say('daily-post-more', { more: count - first.length })] : []),
];

/** The server's streak, if it has one. */
export const serverStreakLine = (say: Say, days: number): string =>
  days > 0 ? say('daily-server-streak', { days }) : '';

/** The button that asks for a mention in the daily post, and takes that back. */
export const mentionButton = (say: Say): ButtonBuilder =>
  button(makeCustomId('daily', 'mention'), say('daily-mention-button'));

const summary = (say: Say, { kind, answer, played, solved, winners }: DailyResult): string =>
  lines(
    say('daily-post-answer', { answer: plain(answer) }),
    say('daily-post-players', { played, solved }),
    ...winnerLines(say, kind, winners.slice(0, WINNERS_NAMED), winners.length),
  );

const crowning = (say: Say, { named, count }: Champions): string =>
  lines(
    say('league-champions', { shared: count > 1, names: named.map(nameOf), points: named[0]?.value ?? 0 }),
    count > named.length && say('daily-post-more', { more: count - named.length }),
  );

/**
 * A date's players, winners and answers, with a button for each of today's dailies. The mentions that do not fit in
 * it follow in messages of their own.
 */
export function dailyPosts(say: Say, report: DailyReport, dailies: readonly Daily[]): Message[] {
  const { day, results, serverStreak, champions, mentioned } = report;
  const embed = card(say('daily-post-title', { date: dayText(day) }))
    .setDescription(lines(champions && crowning(say, champions), serverStreakLine(say, serverStreak)) || null)
    .addFields(results.map((result) => ({ name: say(result.kind.title), value: summary(say, result) })))
    .setFooter({ text: say('daily-post-footer') });
  const rows = [row(...dailies.map(({ rules }) => dailyButton(say, rules))), row(mentionButton(say))];
  return Array.from({ length: Math.ceil(mentioned.length / MENTIONS_IN_A_MESSAGE) || 1 }, (_, index) => {
    const mentions = mentioned.slice(index * MENTIONS_IN_A_MESSAGE, (index + 1) * MENTIONS_IN_A_MESSAGE);
    return {
      text: mentions.map((id) => `<@${id}>`).join(' '),
      mentions,
      embeds: index === 0 ? [embed] : [],
      rows,
    };
  });
}
