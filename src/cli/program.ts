// Each command loads its own code when it runs, so `labmate match` never pays for discord.js or Prisma.
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import type { Config } from '../config.js';
import { LEVEL_NAMES } from '../games/mastermind/rules/code.js';
import type { MastermindFlags } from '../games/mastermind/terminal.js';
import { Mistake } from '../language/mistake.js';
import { english } from '../language/say.js';
import { addFileCommands } from './file-commands.js';

const NOTHING_DONE = 2;

const settings = async (): Promise<Config> => (await import('../config.js')).loadConfig();

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

function channelId(text: string): string {
  if (/^\d{17,20}$/.test(text)) return text;
  throw new InvalidArgumentError(
    'It must be a channel’s id: with Developer Mode on, choose Copy Channel ID.',
  );
}

const labmate = new Command('labmate')
  .description('Mastermind, Hangman, protein markers and quadratic equations, in Discord and in a terminal.')
  .addHelpText('after', '\nWith no command: the bot if DISCORD_TOKEN is set, else the playground.')
  .exitOverride();

labmate
  .command('bot')
  .description('run the Discord bot, with the settings in the environment and .env')
  .action(async () => (await import('./bot.js')).runBot(await settings()));

labmate
  .command('check')
  .description('try the settings, the database, the token and the commands, and say what to mend')
  .option('--channel <id>', 'also post, edit and delete each kind of board there', channelId)
  .action(async ({ channel }: { channel?: string }) => (await import('./check/check.js')).check(channel));

labmate
  .command('playground')
  .description('try the bot in a browser, with no Discord application')
  .option('--port <n>', 'the first port to try; 0 takes any free one', portNumber, 4000)
  .action(async ({ port }: { port: number }) =>
    (await import('./playground.js')).runPlayground(port, await settings()),
  );

addFileCommands(labmate);

labmate
  .command('mastermind')
  .description('crack a code of coloured pegs')
  .option('--practice', 'show the code from the start')
  .addOption(new Option('--level <level>', 'the rules').choices(LEVEL_NAMES).default('classic'))
  .action(async (flags: MastermindFlags) =>
    (await import('../games/mastermind/terminal.js')).playMastermind(flags),
  );

labmate
  .command('hangman')
  .description('guess a word, letter by letter')
  .option('--words <file>', 'draw the words from this file')
  .action(async ({ words }: { words?: string }) =>
    (await import('./hangman.js')).playHangman(await settings(), words),
  );

labmate
  .command('backup')
  .description('copy the database while the bot runs; on PostgreSQL, print the pg_dump command')
  .argument('<file>', 'a new file')
  .action(async (file: string) => (await import('./backup.js')).backup(await settings(), file));

labmate
  .command('restore')
  .description('fill an empty DATABASE_URL, SQLite or PostgreSQL, from a backup')
  .argument('<file>', 'a backup, or any SQLite database of Labmate’s')
  .action(async (file: string) => (await import('./backup.js')).restoreFrom(await settings(), file));

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  console.error(english('terminal-cannot-write', { cause: error.message }));
  process.exit(NOTHING_DONE);
});

/** Runs the command that the arguments name. Any failure ends the process. */
export async function run(args: readonly string[]): Promise<void> {
  try {
    const given = args.length > 0 ? args : [(await settings()).DISCORD_TOKEN ? 'bot' : 'playground'];
    await labmate.parseAsync(given, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : NOTHING_DONE);
    console.error(error instanceof Mistake ? error.message : error);
    process.exit(NOTHING_DONE);
  }
}
