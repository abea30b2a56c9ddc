import { makeCustomId } from '../../discord/views/custom-id.js';
import type { Message } from '../../discord/views/reply.js';
import { button, card, row } from '../../discord/views/style.js';
import { code, lines } from '../../discord/views/text.js';
import { phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import type { Say } from '../../language/say.js';
import type { Kinds } from '../rules/kinds.js';
import type { Statistics } from '../rules/standings.js';
import { playButtons } from './board.js';

const CHART = 'guesses.png';

function summary(say: Say, { kind, played, won, roundsWon, streak, bestScore, unsaved }: Statistics): string {
  if (played === 0) return `${say('stats-none')}\n> ${code(kind.startWith)}`;
  return lines(
    say('stats-played', { played, won, percent: Math.round((100 * won) / played) }),
    roundsWon > 0 && say('stats-rounds', { won: roundsWon }),
    kind.measures.includes('streak') && say('stats-streak', streak),
    kind.measures.includes('score') &&
      (bestScore === undefined ? say('stats-no-score') : say('stats-best', { score: bestScore })),
    unsaved && say('stats-unsaved'),
  );
}

/** The chart in words, for a screen reader. */
function chartText(say: Say, records: readonly Statistics[]): string {
  const games = records
    .filter(({ winsByTurns }) => winsByTurns.size > 0)
    .map(({ kind, winsByTurns }) => {
      const bars = [...winsByTurns]
        .sort(([one], [other]) => one - other)
        .map(([turns, wins]) => say('stats-chart-bar', { wins, turns }));
      return say('stats-chart-game', { game: phrase(kind.title), bars: bars.join(', ') });
    });
  return clip(say('stats-chart-text', { games: games.join(' ') }), 1000);
}

/** A player's record in each game, with the offer to save a best score that was passed over. */
export function statsPage(
  say: Say,
  kinds: Kinds,
  name: string,
  records: readonly Statistics[],
  chart: Uint8Array | undefined,
): Message {
  const embed = card(say('stats-title'))
    .setAuthor({ name: clip(name, 80) })
    .addFields(
      records.map((record) => ({ name: say(record.kind.title), value: summary(say, record), inline: true })),
    )
    .setImage(chart ? `attachment://${CHART}` : null)
    .setFooter({ text: say('stats-counts') });
  const offers = records.flatMap(({ kind, unsaved }) =>
    unsaved
      ? row(button(makeCustomId('stats', 'save', kind.id, unsaved.id), say('score-save'), 'success'))
      : [],
  );
  return {
    embeds: [embed],
    rows: records.every(({ played }) => played === 0) ? [playButtons(say, kinds)] : offers,
    files: chart ? [{ name: CHART, data: chart, description: chartText(say, records) }] : [],
  };
}
