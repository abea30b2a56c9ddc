import { disableValidators } from '@discordjs/builders';
import { commands } from '../commands/index.js';
import type { Config } from './config.js';
import { Mistake } from './core/mistake.js';
import { DiscordClock } from './discord/clock.js';
import { Connection } from './discord/connection.js';
import { Router } from './discord/router.js';
import { loadLexicon } from './files/words.js';
import { type Checkup, serveHealth } from './health.js';
import { Jobs } from './jobs/jobs.js';
import { createLog } from './log.js';
import { createMetrics } from './metrics.js';
import { createPlay } from './play/play.js';
import { Store } from './store/store.js';

const SWEEP_EVERY_MS = 10 * 60_000;

/** A bot that is serving. */
export interface Bot {
  readonly invite: string;
  /** Where its database is, with no password. */
  readonly database: string;
  /** Resolves, with the reason, if Discord will no longer have the bot. */
  readonly refused: Promise<Mistake>;
  /** Takes no more work, finishes what is in flight, and lets everything go. */
  readonly stop: () => Promise<void>;
}

/** Wires the parts together, and resolves once the bot serves. It logs in only when all else has been checked. */
export async function startBot(config: Config, log = createLog(config.LOG_LEVEL)): Promise<Bot> {
  const token = config.DISCORD_TOKEN;
  if (!token) throw new Mistake('bot-no-token');
  // The builders' checks are a tenth of a move's cost, and find only what Discord would refuse anyway.
  disableValidators();
  const lexicon = loadLexicon(config.WORDS_FILE, (line) => log.info(line));
  const store = await Store.open(config.DATABASE_URL);
  const jobs = new Jobs(config.JOB_WORKERS);

  const checkup: Checkup = async () => ({ gateway: connection.isUp, database: await store.isUp() });
  const { registry, observe } = createMetrics(jobs, checkup);
  const clock = new DiscordClock();
  const router = new Router({
    commands,
    services: { play: createPlay(store, lexicon), jobs },
    apiUrl: config.DISCORD_API_URL,
    clock,
    log,
    observe,
  });
  const connection = new Connection({
    config,
    token,
    definitions: commands.map(({ definition }) => definition.toJSON()),
    onInteraction: router.take,
    claimLogin: (bucket, spacingMs) => store.claimLogin(bucket, new Date(), spacingMs),
    clock,
    log,
  });

  const sweep = (): Promise<void> =>
    store.players.sweep(new Date()).catch((err: unknown) => log.warn({ err }, 'could not sweep old dailies'));
  const sweeper = setInterval(() => void sweep(), SWEEP_EVERY_MS);
  let stopHealth: (() => void) | undefined;

  async function stop(): Promise<void> {
    clearInterval(sweeper);
    await connection.close();
    await router.drain();
    stopHealth?.();
    await Promise.all([jobs.close(), store.close()]);
  }

  try {
    if (config.HEALTH_PORT)
      stopHealth = await serveHealth(config.HEALTH_HOST, config.HEALTH_PORT, checkup, registry);
    await sweep();
    const invite = await connection.open();
    log.info({ database: store.description }, 'ready');
    return { invite, database: store.description, refused: connection.refused, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
