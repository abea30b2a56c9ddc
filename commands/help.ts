import { SlashCommandBuilder } from '@discordjs/builders';
import { helpPage } from '../src/views/help.js';
import { post } from '../src/views/reply.js';
import type { Command } from './command.js';

/** `/help`, which explains the other commands. */
export const helpFor = (commands: readonly Command[]): Command => ({
  definition: new SlashCommandBuilder()
    .setName('help')
    .setDescription('What each command does, with an example'),
  help: { text: 'Shows this page.', example: '/help' },
  run: () =>
    post(helpPage(commands.map(({ definition, help }) => ({ name: definition.name, ...help }))), 'private'),
});
