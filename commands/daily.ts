import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import { described } from '../src/discord/descriptions.js';
import { post, type Reply } from '../src/discord/views/reply.js';
import { note } from '../src/discord/views/style.js';
import { todayPage } from '../src/games/views/today.js';
import { phrase } from '../src/language/phrase.js';
import type { Command, Request } from './command.js';

const show = async ({ caller, play, say }: Request): Promise<Reply> =>
  post(todayPage(say, await play.today.overview(caller)), 'private');

async function mention({ caller, play, say }: Request): Promise<Reply> {
  const state = await play.today.toggleMention(caller);
  return post(note(say('daily-mention', { state }), state === 'on' ? 'good' : 'normal'), 'private');
}

export const daily: Command = {
  definition: new SlashCommandBuilder()
    .setName('daily')
    .setDescription(described('daily-command'))
    .setContexts(InteractionContextType.Guild),
  help: { text: phrase('daily-help'), example: '/daily' },
  run: show,
  actions: { show, mention },
};
