#!/usr/bin/env node
// Each command loads its own code when it runs, so `labmate match` never pays for discord.js or Prisma.
import { Command, CommanderError } from 'commander';
import { Mistake } from '../core/mistake.js';
import { addFileCommands } from './file-commands.js';

const NOTHING_DONE = 2;

const labmate = new Command('labmate')
  .description('Mastermind, Hangman, protein markers and quadratic equations, in Discord and in a terminal.')
  .exitOverride();

labmate
  .command('bot')
  .description('run the Discord bot, with the settings in the environment and .env')
  .action(async () => (await import('./bot.js')).runBot((await import('../config.js')).loadConfig()));

addFileCommands(labmate);

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  console.error(`The output could not be written: ${error.message}`);
  process.exit(NOTHING_DONE);
});

try {
  await labmate.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : NOTHING_DONE);
  console.error(error instanceof Mistake ? error.message : error);
  process.exit(NOTHING_DONE);
}
