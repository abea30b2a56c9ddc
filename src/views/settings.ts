import { dayAt, dayText } from '../core/game/calendar.js';
import type { Overview } from '../core/game/settings.js';
import { count } from '../core/prose.js';
import { makeCustomId } from './custom-id.js';
import type { Message, Upload } from './reply.js';
import { button, card, row } from './style.js';
import { plain } from './text.js';

const action = (name: string, ...args: number[]): string => makeCustomId('settings', name, ...args);

/** A server's settings, under any news of what has just changed. */
export function settingsPanel(
  { timeZone, termStart, ownWords }: Overview,
  news: readonly string[] = [],
): Message {
  const words = ownWords === undefined ? 'The built-in list' : `This server’s own ${count(ownWords, 'word')}`;
  const term =
    termStart === 0 ? 'Every game so far counts.' : `Began on ${dayText(dayAt(termStart, timeZone))}.`;
  const embed = card('Server settings', news.length > 0 ? 'good' : 'normal')
    .setDescription(plain(news.join('\n')) || null)
    .addFields(
      {
        name: 'Time zone',
        value: `${plain(timeZone)}. Dailies change at its midnight.\n> Set it with \`/settings timezone:\``,
      },
      { name: 'Hangman words', value: `${words}.\n> Attach a list to \`/settings words:\`` },
      { name: 'Term', value: term },
    );
  const reset = ownWords === undefined ? [] : [row(button(action('builtin'), 'Use the built-in words'))];
  return {
    embeds: [embed],
    rows: [row(button(action('standings'), 'Standings CSV'), button(action('term'), 'New term')), ...reset],
  };
}

/** The question before a new term. The button names the term that it ends, so a second press ends no other. */
export const newTermQuestion = ({ termStart }: Overview): Message => ({
  embeds: [
    card('Start a new term?', 'warning').setDescription(
      'Leaderboards, best scores and streaks will count only games finished from now on. Nothing is erased, and you get the old standings as a file.',
    ),
  ],
  rows: [
    row(button(action('end', termStart), 'Start a new term', 'danger'), button(action('show'), 'Cancel')),
  ],
});

/** Standings as a file, under a title. */
export const standingsFile = (title: string, text: string, file: Upload): Message => ({
  embeds: [card(title, 'good').setDescription(text)],
  files: [file],
});
