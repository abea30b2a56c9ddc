import { startBot } from '../bot.js';
import { dataFile, parseConfig, type Config } from '../config.js';
import { startPlayground } from '../playground/playground.js';
import type { Example } from '../playground/protocol.js';
import { stopSignal } from './signals.js';

/** What a first visitor is invited to try. */
const EXAMPLES: readonly Example[] = [
  { label: 'Mastermind', line: '/mastermind guess RGBY', files: {} },
  { label: 'Hangman', line: '/hangman', files: {} },
  { label: 'Match test.txt', line: '/match', files: { file: 'test.txt' } },
  { label: 'Solve quadratics.csv', line: '/quadratic', files: { file: 'quadratics.csv' } },
  { label: 'Leaderboard', line: '/leaderboard', files: {} },
  { label: 'Help', line: '/help', files: {} },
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
  console.log(`Labmate's playground is at ${playground.url}`);
  console.log(`It keeps its games in ${database}. Press Ctrl+C to stop it.`);
  if (!config.DISCORD_TOKEN) console.log('To run Labmate in Discord instead, put DISCORD_TOKEN=… in .env.');

  await signal;
  await playground.stop();
}
