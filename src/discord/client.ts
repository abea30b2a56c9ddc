import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  type ClientOptions,
  DefaultRestOptions,
  GatewayIntentBits,
  Options,
  type RESTOptions,
} from 'discord.js';
import type { Config } from '../config.js';
import type { DiscordClock } from './clock.js';
import { mindThreads } from './permissions.js';
import { keepPayloads } from './received.js';

/** Discord lets one shard of each bucket log in every 5 seconds. The rest allows for hosts' clocks and the network. */
const LOGIN_SPACING_MS = 6000;

/** Takes a bucket's turn to log in, unless some process took it less than `spacingMs` ago. */
export type ClaimLogin = (bucket: number, spacingMs: number) => Promise<boolean>;

function sharding({ SHARD_COUNT, SHARD_IDS }: Config, claimLogin: ClaimLogin): Partial<ClientOptions> {
  if (SHARD_COUNT === undefined) return { shards: 'auto' };
  if (!SHARD_IDS) return { shardCount: SHARD_COUNT, shards: [...Array(SHARD_COUNT).keys()] };
  return {
    shardCount: SHARD_COUNT,
    shards: SHARD_IDS,
    ws: {
      // discord.js spaces the logins of one process. The other shards are elsewhere, so all take turns together.
      buildIdentifyThrottler: (manager) => ({
        async waitForIdentify(shard, signal) {
          const { max_concurrency } = (await manager.fetchGatewayInformation()).session_start_limit;
          const claim = (): Promise<boolean> =>
            claimLogin(shard % max_concurrency, LOGIN_SPACING_MS).catch(() => false);
          while (!(await claim())) await sleep(500, undefined, { signal });
        },
      }),
    },
  };
}

/** Sets the clock by the calls of the start, so that even the first interaction's age and journey are known. */
const timing =
  (clock: DiscordClock): RESTOptions['makeRequest'] =>
  async (url, init) => {
    const began = performance.now();
    const response = await DefaultRestOptions.makeRequest(url, init);
    clock.roundTrip(performance.now() - began);
    clock.heard(Date.parse(response.headers.get('date') ?? ''));
    return response;
  };

/** A client that remembers nobody, and asks Discord only for interactions and, if it must know, for its removals. */
export function createClient(config: Config, claimLogin: ClaimLogin, clock: DiscordClock): Client {
  // discord.js reads this variable itself, and takes an empty one for a count of 0.
  delete process.env.SHARD_COUNT;
  const client = new Client({
    intents: config.DELETE_AFTER_REMOVAL_DAYS ? [GatewayIntentBits.Guilds] : [],
    // Interactions need nothing that comes with a server, so a server in an outage must not hold up the start.
    waitGuildTimeout: 0,
    makeCache: Options.cacheWithLimits({ MessageManager: 0, GuildMemberManager: 0, UserManager: 0 }),
    rest: { api: config.DISCORD_API_URL, makeRequest: timing(clock) },
    ...sharding(config, claimLogin),
  });
  return keepPayloads(mindThreads(client));
}
