import { makeCustomId } from '../../discord/views/custom-id.js';
import type { Message } from '../../discord/views/reply.js';
import { button, card, row } from '../../discord/views/style.js';
import { lines, plain } from '../../discord/views/text.js';
import { phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import type { Say } from '../../language/say.js';
import { dayText } from '../rules/calendar.js';
import type { Daily, DailyReport, DailyResult } from '../rules/dailies.js';

const WINNERS_NAMED = 5;
const MEDALS = ['🥇', '🥈', '🥉'];

function summary(say: Say, { kind, answer, played, solved, winners }: DailyResult): string {
  const named = winners.slice(0, WINNERS_NAMED).map(({ rank, name, value }) =>
    say('daily-post-winner', {
      medal: MEDALS[rank - 1] ?? '🏅',
      name: plain(clip(name, 32)),
      turns: kind.fewestTurns,
      cost: value,
    }),
  );
  return lines(
    say('daily-post-answer', { answer: plain(answer) }),
    say('daily-post-players', { played, solved }),
    ...named,
    winners.length > named.length && say('daily-post-more', { more: winners.length - named.length }),
  );
}

/** A date's players, winners and answers, with a button for each of today's dailies. */
export const dailyPost = (say: Say, { day, results }: DailyReport, dailies: readonly Daily[]): Message => ({
  embeds: [
    card(say('daily-post-title', { date: dayText(day) }))
      .addFields(results.map((result) => ({ name: say(result.kind.title), value: summary(say, result) })))
      .setFooter({ text: say('daily-post-footer') }),
  ],
  rows: [
    row(
      ...dailies.map(({ rules: kind }) =>
        button(makeCustomId(kind.id, 'start', 'daily'), say('daily-post-play', { game: phrase(kind.title) })),
      ),
    ),
  ],
});
