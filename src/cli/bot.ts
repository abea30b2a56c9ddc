import type { Config } from '../config.js';
import { Mistake } from '../language/mistake.js';
import { english } from '../language/say.js';
import { createLog } from '../log.js';
import { stopSignal } from '../terminal/signals.js';
import { withLittleMemory } from './memory.js';

/** Runs the bot until it is told to stop, or until Discord will no longer have it. */
export async function runBot(config: Config): Promise<void> {
  const log = createLog(config.LOG_LEVEL);
  // No state lives in this process, so a stray rejection in a library is no reason to stop serving.
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));

  const signal = stopSignal();
  const starting = withLittleMemory(async () => (await import('../bot.js')).startBot(config, log));
  const bot = await Promise.race([starting, signal]);
  if (typeof bot === 'string') process.exit(0);
  console.log(english('bot-running', { database: bot.database, invite: bot.invite }));
  if (bot.userInstall) console.log(english('bot-user-install', { link: bot.userInstall }));

  const reason = await Promise.race([signal, bot.refused]);
  log.info('stopping');
  await bot.stop();
  if (reason instanceof Mistake) throw reason;
  log.info('stopped');
  // discord.js may be in the middle of reconnecting, which it cannot be told to give up.
  process.exit(0);
}
