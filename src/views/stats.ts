import type { Statistics } from '../core/game/standings.js';
import { clip, count, grouped } from '../core/prose.js';
import { makeCustomId } from './custom-id.js';
import { lines, playButtons } from './game.js';
import type { Message } from './reply.js';
import { button, card, row } from './style.js';
import { code } from './text.js';

const CHART = 'guesses.png';

function summary({ kind, played, won, streak, bestScore, unsaved }: Statistics): string {
  if (played === 0) return `No finished games yet.\n> ${code(kind.startWith)}`;
  return lines(
    `Played **${grouped(played)}**, won **${grouped(won)}** (${Math.round((100 * won) / played)}%)`,
    `Daily streak **${streak.current}**, best **${streak.best}**`,
    kind.scored && (bestScore === undefined ? 'No saved score' : `Best score **${bestScore}**`),
    unsaved && 'A new best is not saved.',
  );
}

/** The chart in words, for a screen reader. */
function chartText(records: readonly Statistics[]): string {
  const bars = ({ winsByTurns }: Statistics): string[] =>
    [...winsByTurns]
      .sort(([one], [other]) => one - other)
      .map(([turns, wins]) => `${count(wins, 'win')} in ${turns}`);
  const games = records.filter((record) => bars(record).length > 0);
  return clip(
    `Guesses needed. ${games.map((record) => `${record.kind.title}: ${bars(record).join(', ')}.`).join(' ')}`,
    1000,
  );
}

/** A player's record in each game, with the offer to save a best score that was passed over. */
export function statsPage(
  name: string,
  records: readonly Statistics[],
  chart: Uint8Array | undefined,
): Message {
  const embed = card('Statistics')
    .setAuthor({ name: clip(name, 80) })
    .addFields(records.map((record) => ({ name: record.kind.title, value: summary(record), inline: true })))
    .setImage(chart ? `attachment://${CHART}` : null)
    .setFooter({ text: 'Solo and daily games played here.\nStreaks and scores are this term’s.' });
  const offers = records.flatMap(({ kind, unsaved }) =>
    unsaved ? row(button(makeCustomId('stats', 'save', kind.id, unsaved.id), 'Save score', 'success')) : [],
  );
  return {
    embeds: [embed],
    rows: records.every(({ played }) => played === 0) ? [playButtons()] : offers,
    files: chart ? [{ name: CHART, data: chart, description: chartText(records) }] : [],
  };
}
