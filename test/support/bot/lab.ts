import { expect, onTestFinished, TestRunner, vi } from 'vitest';
import type { ApiRequest } from '../../../src/playground/standin/api.js';
import { shardOf } from '../../../src/playground/standin/ids.js';
import type { Message } from '../../../src/playground/standin/message.js';
import { roleId, serverId, type Whereabouts } from '../../../src/playground/standin/people.js';
import { startStandin, type Standin, type StandinOptions } from '../../../src/playground/standin/standin.js';
import { freshDatabase } from '../database.js';
import { dueKeys, holdConnection } from '../stored.js';
import { audit } from './audit.js';
import { BotProcess, type Env, InProcessBot, type RunningBot } from './running-bot.js';
import { Person } from './person.js';
import { Reply } from './reply.js';
import { skipTime } from './time.js';

export { roleId, serverId };

/** The name of a server that this shard serves. */
export function serverOnShard(shard: number, shardCount: number) {
  for (let n = 1; ; n++) if (shardOf(serverId(`School ${n}`), shardCount) === shard) return `School ${n}`;
}

/** The built bot, its database and a stand-in for Discord. */
export class Lab {
  /** Every request that any bot has sent, in order. */
  readonly requests: ApiRequest[] = [];
  /** Every bot that was started, running or not. */
  readonly bots: RunningBot[] = [];
  readonly #posts = new Set<Message>();
  #closed = false;

  constructor(
    /** For faults: `discord.api.fail(…)` and `discord.gateway.drop()`. */
    readonly discord: Standin,
    /** The settings that each bot starts with. */
    readonly env: Env,
    private readonly Bot: new (env: Env) => RunningBot,
    /** Lets go of whatever else the lab holds. */
    private readonly release?: () => Promise<void>,
  ) {
    discord.on('request', (request) => this.requests.push(request));
    discord.channels.on('message', (message) => message.asker ?? this.#posts.add(message));
  }

  get databaseUrl() {
    return this.env.DATABASE_URL!;
  }

  /** The bot that was started last. */
  get bot() {
    return this.bots.at(-1)!;
  }

  /** All that the bots have written. */
  get output() {
    return this.bots.map(({ output }) => output).join('');
  }

  /** Someone in a channel: by default an ordinary member in #general. `server: null` is a direct message. */
  user(name: string, where: Whereabouts = {}) {
    return new Person(this.discord.seat(name, where), () => {
      const refusals = this.requests.flatMap(({ refusal }) => refusal?.message ?? []);
      return [...refusals.slice(-3), this.output.slice(-3000)].join('\n');
    });
  }

  /** What the bot has posted unasked in someone's channel, oldest first, once there are at least `count`. */
  async posts({ seat }: Person, count = 1) {
    const seen = () => [...this.#posts].filter((message) => message.visibleTo(seat.member));
    await vi.waitFor(
      () => expect(seen().length, this.output.slice(-3000)).toBeGreaterThanOrEqual(count),
      30_000,
    );
    return seen().map((message) => new Reply(message));
  }

  /** Waits until no work is due or in hand. After that, a post that has not been made is not coming. */
  async settled() {
    await vi.waitFor(async () => expect(await dueKeys(this.databaseUrl, Date.now())).toEqual([]), {
      timeout: 30_000,
      interval: 200,
    });
  }

  /** Moves Discord's time, and `Date.now`, on. A bot that is running learns of it from an interaction. */
  async skip(ms: number) {
    skipTime(ms);
    if (this.bots.some(({ running }) => running)) await this.user('Clock', { server: null }).type('/help');
  }

  /** Starts one more bot, and does not wait for it. */
  spawn(env: Env = {}) {
    this.bots.push(new this.Bot({ ...this.env, ...env }));
    return this.bot;
  }

  /** Starts one more bot, and waits until it serves. */
  start(env: Env = {}) {
    return this.spawn(env).ready();
  }

  /** Ends every bot as `kill -9` does. */
  async kill() {
    await Promise.all(this.bots.map((bot) => bot.kill()));
  }

  /** Stops every bot with SIGTERM, and gives the exit status of the last. */
  async stop() {
    return (await Promise.all(this.bots.map((bot) => bot.stop()))).at(-1);
  }

  /** Stops whatever still runs, and starts the bot again on the same database. */
  async restart(env: Env = {}) {
    await this.stop();
    return this.start(env);
  }

  /** Ends everything, and fails if any request was invalid or could have pinged someone. */
  async close() {
    if (this.#closed) return;
    this.#closed = true;
    await this.kill();
    await this.release?.();
    await this.discord.close();
    expect(this.requests.flatMap(audit), 'requests that Discord would refuse, or that could ping').toEqual(
      [],
    );
  }
}

interface LabOptions extends StandinOptions {
  env?: Env;
  /** False leaves it to the test to start the bot, with `lab.start` or `lab.spawn`. */
  start?: boolean;
}

async function openLab(
  { env = {}, start = true, ...options }: LabOptions,
  Bot: new (env: Env) => RunningBot,
) {
  let lab: Lab | undefined = undefined;
  if (TestRunner.getCurrentTest()) onTestFinished(() => lab?.close());
  const DATABASE_URL = env.DATABASE_URL ?? (await freshDatabase());
  const discord = await startStandin(options);
  const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_URL, ...env };
  // Where a process may be killed, so may its database, and no connection outlasts a query.
  lab = new Lab(
    discord,
    settings,
    Bot,
    Bot === InProcessBot ? await holdConnection(DATABASE_URL) : undefined,
  );
  if (start) await lab.start();
  return lab;
}

/** Starts a lab. One started in a test closes with that test; one started in `beforeAll` needs `lab.close()`. */
export const startLab = (options: LabOptions = {}) => openLab(options, InProcessBot);

/** The same, with each bot a process of its own, which can be killed and has an exit status. */
export const startProcessLab = (options: LabOptions = {}) => openLab(options, BotProcess);
