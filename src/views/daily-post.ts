import { dayText } from '../core/game/calendar.js';
import type { Daily, DailyReport, DailyResult } from '../core/game/dailies.js';
import { phrase } from '../core/language/phrase.js';
import type { Say } from '../core/language/say.js';
import { clip } from '../core/prose.js';
import { makeCustomId } from './custom-id.js';
import type { Message } from './reply.js';
import { button, card, row } from './style.js';
import { lines, plain } from './text.js';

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
