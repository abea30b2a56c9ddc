import type { Message } from '../../discord/views/reply.js';
import { card, row } from '../../discord/views/style.js';
import { lines, relativeTime } from '../../discord/views/text.js';
import type { Say } from '../../language/say.js';
import { dayText } from '../rules/calendar.js';
import { isPlayable, type TodayOverview } from '../rules/today.js';
import { dailyButton } from './board.js';
import { mentionButton, serverStreakLine, winnerLines } from './daily-post.js';

/** Today's dailies for one player: how far they are, the streaks and the leaders. It tells nothing of a secret. */
export function todayPage(
  say: Say,
  { day, endsAt, serverStreak, hidden, posted, puzzles }: TodayOverview,
): Message {
  const next = puzzles.find(({ state }) => isPlayable(state));
  const fields = puzzles.map(({ kind, state, streak, leaders }) => ({
    name: say(kind.title),
    value: lines(
      say('today-state', { state }),
      streak.best > 0 ? say('board-streak', streak) : isPlayable(state) && say('today-no-streak'),
      ...winnerLines(say, kind, leaders.rows, leaders.players),
      leaders.players === 0 && say('today-no-leader'),
    ),
  }));
  const embed = card(say('daily-post-title', { date: dayText(day) }))
    .setDescription(
      lines(
        serverStreakLine(say, serverStreak) || say('today-no-server-streak'),
        say('today-next', { when: relativeTime(endsAt) }),
        hidden && say('leaderboard-hidden'),
      ),
    )
    .addFields(fields);
  return {
    embeds: [embed],
    rows: [
      row(...puzzles.map((puzzle) => dailyButton(say, puzzle.kind, puzzle === next))),
      ...(posted ? [row(mentionButton(say))] : []),
    ],
  };
}
