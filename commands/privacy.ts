import { SlashCommandBuilder } from '@discordjs/builders';
import { described } from '../src/discord/descriptions.js';
import { fitted } from '../src/discord/uploads.js';
import { edit, type Message, post } from '../src/discord/views/reply.js';
import { note } from '../src/discord/views/style.js';
import { phrase } from '../src/language/phrase.js';
import { deleteQuestion, exportedData } from '../src/privacy/views.js';
import type { Command, CommandRequest } from './command.js';
import { forgetDrafts } from './drafts.js';

const definition = new SlashCommandBuilder()
  .setName('privacy')
  .setDescription(described('privacy-command'))
  .addSubcommand((it) => it.setName('export').setDescription(described('privacy-command-export')))
  .addSubcommand((it) => it.setName('hide').setDescription(described('privacy-command-hide')))
  .addSubcommand((it) => it.setName('show').setDescription(described('privacy-command-show')))
  .addSubcommand((it) => it.setName('delete').setDescription(described('privacy-command-delete')));

async function answer({ caller, options, play, say, uploadLimit }: CommandRequest): Promise<Message> {
  switch (options.getSubcommand()) {
    case 'export': {
      const { json, games } = await play.privacy.export(caller);
      return exportedData(
        say,
        games,
        await fitted({ name: 'labmate-data.json', data: Buffer.from(json) }, uploadLimit),
      );
    }
    case 'hide':
      await play.privacy.setHidden(caller, true);
      return note(say('privacy-hidden'), 'good');
    case 'show':
      await play.privacy.setHidden(caller, false);
      return note(say('privacy-shown'), 'good');
    default:
      return deleteQuestion(say);
  }
}

export const privacy: Command = {
  definition,
  help: {
    text: phrase('privacy-help'),
    example: '/privacy export',
  },
  run: async (request) => post(await answer(request), 'private'),
  actions: {
    keep: ({ say }) => edit(note(say('privacy-kept'))),
    async delete({ caller, play, say }) {
      forgetDrafts(caller.userId);
      await play.privacy.delete(caller);
      return edit(
        note(say('privacy-deleted', { hidden: await play.privacy.isHidden(caller.userId) }), 'good'),
      );
    },
  },
  due: { wipe: ({ play }) => play.privacy.wipe() },
};
