import { disableValidators } from '@discordjs/builders';
import type { Services } from '../commands/command.js';
import { commands, games } from '../commands/index.js';
import type { Config } from './config.js';
import { DiscordClock } from './discord/clock.js';
import { Connection, type Links } from './discord/connection.js';
import { definitionsOf } from './discord/definitions.js';
import { createDueLoop } from './discord/due/wiring.js';
import { Presence } from './discord/presence.js';
import { Router } from './discord/router.js';
import { loadLexicon } from './games/hangman/read/words.js';
import { type Checkup, serveHealth } from './health.js';
import { Mistake } from './language/mistake.js';
import { english } from './language/say.js';
import { createLog } from './log.js';
import { createMetrics } from './metrics.js';
import { createPlay } from './play.js';
import { Retention } from './servers/play/retention.js';
import { openStore } from './store.js';
import { createJobs } from './tasks/workers.js';

const SWEEP_EVERY_MS = 10 * 60_000;

/** How long each step of stopping may take. Together they stay under 20 seconds, whatever hangs. */
const STOP_SECONDS = { finishing: 10, telling: 4, closing: 3 };

/** Waits for some work, but no longer than this. */
function within(seconds: number, work: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, seconds * 1000);
    void work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

/** A bot that is serving. */
export interface Bot extends Links {
  /** Where its database is, with no password. */
  readonly database: string;
  /** Resolves, with the reason, if Discord will no longer have the bot. */
  readonly refused: Promise<Mistake>;
  /** Takes no more work, finishes what it can of the rest, and lets everything go. */
  readonly stop: () => Promise<void>;
}

/** Wires the parts together, and resolves once the bot serves. It logs in only when all else has been checked. */
export async function startBot(config: Config, log = createLog(config.LOG_LEVEL)): Promise<Bot> {
  const token = config.DISCORD_TOKEN;
  if (!token) throw new Mistake('bot-no-token');
  // The builders' checks are a tenth of a move's cost, and find only what Discord would refuse anyway.
  disableValidators();
  const lexicon = await loadLexicon(config.WORDS_FILE, (line) => log.info(english(line)));
  const store = await openStore(config.DATABASE_URL);
  const jobs = createJobs(config.JOB_WORKERS);

  const checkup: Checkup = async () => ({ gateway: connection.isUp, database: await store.isUp() });
  const { registry, observe } = createMetrics(jobs, checkup);
  const play = createPlay(store, lexicon, games);
  const services = (id: string): Services => ({
    play,
    jobs: jobs.of(id),
    privacyPolicy: config.PRIVACY_POLICY_URL,
  });
  const language = play.profiles.language.bind(play.profiles);
  const clock = new DiscordClock();
  const due = createDueLoop({
    config,
    token,
    commands,
    services,
    language,
    queue: store.due,
    outcomes: store.refusedPosts,
    clock,
    log,
  });
  const router = new Router({
    commands,
    services,
    language,
    teachersRole: (serverId) => play.profiles.teachersRole(serverId),
    apiUrl: config.DISCORD_API_URL,
    clock,
    log,
    observe,
  });
  const presence = new Presence();
  const connection = new Connection({
    config,
    token,
    definitions: definitionsOf(commands),
    onInteraction: router.take,
    async claimLogin(bucket, spacingMs) {
      if (!(await store.claimLogin(bucket, new Date(), spacingMs))) return false;
      // A process's first query can take a second, and the next turn must count from the login itself.
      await store.claimLogin(bucket, new Date(), 0);
      return true;
    },
    clock,
    presence,
    log,
  });
  const days = config.DELETE_AFTER_REMOVAL_DAYS;
  const retention = days
    ? new Retention({ days, presence, isConnected: () => connection.isUp, departures: store.departures, log })
    : undefined;

  const sweep = (): Promise<unknown> =>
    Promise.all([store.players.sweep(new Date()), store.decks.sweep(new Date())]).catch((err: unknown) =>
      log.warn({ err }, 'could not sweep old dailies and decks'),
    );
  const sweeper = setInterval(() => void sweep(), SWEEP_EVERY_MS);
  let stopHealth: (() => void) | undefined;

  async function stop(): Promise<void> {
    clearInterval(sweeper);
    const closing = connection.close();
    const noting = retention?.stop();
    jobs.turnAway();
    await within(STOP_SECONDS.finishing, Promise.all([router.drain(), due.stop()]));
    router.interrupt();
    await within(STOP_SECONDS.telling, Promise.all([router.drain(), noting]));
    stopHealth?.();
    await within(STOP_SECONDS.closing, Promise.all([closing, jobs.close(), store.close()]));
  }

  try {
    if (config.HEALTH_PORT)
      stopHealth = await serveHealth(config.HEALTH_HOST, config.HEALTH_PORT, checkup, registry);
    const links = await connection.open();
    due.start();
    void sweep();
    retention?.start();
    log.info({ database: store.description }, 'ready');
    return { ...links, database: store.description, refused: connection.refused, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
