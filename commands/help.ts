import { SlashCommandBuilder } from '@discordjs/builders';
import { phrase } from '../src/core/language/phrase.js';
import { english } from '../src/core/language/say.js';
import { helpPage } from '../src/views/help.js';
import { post } from '../src/views/reply.js';
import type { Command } from './command.js';

/** `/help`, which explains the other commands. */
export const helpFor = (commands: readonly Command[]): Command => ({
  definition: new SlashCommandBuilder().setName('help').setDescription(english('help-command')),
  help: { text: phrase('help-help'), example: '/help' },
  run: ({ say, privacyPolicy }) =>
    post(
      helpPage(
        say,
        commands.map(({ definition, help }) => ({ name: definition.name, ...help })),
        privacyPolicy,
      ),
      'private',
    ),
});
