import { makeCustomId } from '../discord/views/custom-id.js';
import type { Message, Upload } from '../discord/views/reply.js';
import { button, card, row } from '../discord/views/style.js';
import type { Say } from '../language/say.js';

/** A player's data as a file. */
export const exportedData = (say: Say, games: number, file: Upload): Message => ({
  embeds: [
    card(say('privacy-export-title'), 'good')
      .setDescription(say('privacy-export', { games }))
      .setFooter({ text: say('privacy-export-note') }),
  ],
  files: [file],
});

/** The question before a player's data is deleted. */
export const deleteQuestion = (say: Say): Message => ({
  embeds: [card(say('privacy-delete-title'), 'warning').setDescription(say('privacy-delete-question'))],
  rows: [
    row(
      button(makeCustomId('privacy', 'delete'), say('privacy-delete-yes'), 'danger'),
      button(makeCustomId('privacy', 'keep'), say('button-cancel')),
    ),
  ],
});
