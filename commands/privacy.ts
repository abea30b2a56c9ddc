import { SlashCommandBuilder } from '@discordjs/builders';
import { fitted } from '../src/discord/uploads.js';
import { deleteQuestion, exportedData } from '../src/views/privacy.js';
import { edit, type Message, post } from '../src/views/reply.js';
import { note } from '../src/views/style.js';
import type { Command, CommandRequest } from './command.js';

const definition = new SlashCommandBuilder()
  .setName('privacy')
  .setDescription('Your own data, in every server')
  .addSubcommand((it) =>
    it.setName('export').setDescription('Get all that Labmate keeps about you, as a file'),
  )
  .addSubcommand((it) =>
    it.setName('hide').setDescription('Stay off leaderboards, and keep your statistics to yourself'),
  )
  .addSubcommand((it) => it.setName('show').setDescription('Appear on leaderboards again'))
  .addSubcommand((it) => it.setName('delete').setDescription('Delete your games, scores and streaks'));

async function answer({ caller, options, play, uploadLimit }: CommandRequest): Promise<Message> {
  switch (options.getSubcommand()) {
    case 'export': {
      const { json, games } = await play.privacy.export(caller);
      return exportedData(
        games,
        await fitted({ name: 'labmate-data.json', data: Buffer.from(json) }, uploadLimit),
      );
    }
    case 'hide':
      await play.privacy.setHidden(caller, true);
      return note(
        'You are off every leaderboard, and only you can see your statistics. /privacy show undoes this.',
        'good',
      );
    case 'show':
      await play.privacy.setHidden(caller, false);
      return note('You are on the leaderboards again, with all your results.', 'good');
    default:
      return deleteQuestion();
  }
}

export const privacy: Command = {
  definition,
  help: {
    text: '`export` or `delete` your data, and `hide` from or `show` on leaderboards.',
    example: '/privacy export',
  },
  run: async (request) => post(await answer(request), 'private'),
  actions: {
    keep: () => edit(note('Nothing was deleted.')),
    async delete({ caller, play }) {
      await play.privacy.delete(caller);
      return edit(note('Your data is deleted, in every server.', 'good'));
    },
  },
};
