import { startBot } from '../bot.js';
import { dataFile, parseConfig, type Config } from '../config.js';
import { english } from '../language/say.js';
import { startPlayground } from '../playground/playground.js';
import type { Example } from '../playground/protocol.js';
import { stopSignal } from '../terminal/signals.js';

/** What a first visitor is invited to try. None spends a guess in a game that is open. */
const EXAMPLES: readonly Example[] = [
  { label: english('playground-try-mastermind'), line: '/mastermind start', files: {} },
  { label: english('playground-try-hangman'), line: '/hangman', files: {} },
  { label: english('playground-try-match'), line: '/match', files: { file: 'test.txt' } },
  { label: english('playground-try-quadratic'), line: '/quadratic', files: { file: 'quadratics.csv' } },
  { label: english('playground-try-leaderboard'), line: '/leaderboard', files: {} },
  { label: english('playground-try-help'), line: '/help', files: {} },
];

/** Serves the playground until it is told to stop. */
export async function runPlayground(port: number, config: Config): Promise<void> {
  const database = dataFile('playground.db');
  const signal = stopSignal();
  const playground = await startPlayground({
    port,
    examples: EXAMPLES,
    // Settings are passed on by name, so that none can lead to a real bot's Discord, database or ports.
    connect: ({ token, apiUrl }) =>
      startBot(
        parseConfig({
          DISCORD_TOKEN: token,
          DISCORD_API_URL: apiUrl,
          DATABASE_URL: `file:${database}`,
          WORDS_FILE: config.WORDS_FILE,
          JOB_WORKERS: String(config.JOB_WORKERS),
          // A line for each interaction would bury the address.
          LOG_LEVEL: config.LOG_LEVEL === 'info' ? 'warn' : config.LOG_LEVEL,
        }),
      ),
  });
  console.log(english('playground-address', { url: playground.url }));
  console.log(english('playground-database', { file: database }));
  if (!config.DISCORD_TOKEN) console.log(english('playground-no-token'));

  await signal;
  await playground.stop();
}
