import { count } from '../core/prose.js';
import { makeCustomId } from './custom-id.js';
import type { Message, Upload } from './reply.js';
import { button, card, row } from './style.js';

/** A player's data as a file. */
export const exportedData = (games: number, file: Upload): Message => ({
  embeds: [
    card('Your data', 'good')
      .setDescription(`This is all that I keep about you, in every server: ${count(games, 'game')}.`)
      .setFooter({ text: 'Secrets of open games are left out.' }),
  ],
  files: [file],
});

/** The question before a player's data is deleted. */
export const deleteQuestion = (): Message => ({
  embeds: [
    card('Delete all your data?', 'warning').setDescription(
      'Your games, scores and streaks go for good, in every server, and your name comes off channel rounds.\n\nIf you played today’s daily, a mark of that stays until the date has passed.',
    ),
  ],
  rows: [
    row(
      button(makeCustomId('privacy', 'delete'), 'Delete my data', 'danger'),
      button(makeCustomId('privacy', 'keep'), 'Cancel'),
    ),
  ],
});
