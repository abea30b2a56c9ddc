import type { Config } from '../../config.js';
import type { Claim, DueQueue } from '../../jobs/due-work.js';
import type { Say } from '../../language/say.js';
import type { Log } from '../../log.js';
import type { DiscordClock } from '../clock.js';
import type { Command } from '../command.js';
import { own } from '../dispatch.js';
import type { PostOutcomes } from '../post-refusal.js';
import { Channels } from './channels.js';
import { DueLoop } from './loop.js';
import { Pace } from './pace.js';
import { DuePosts } from './posts.js';

/** So much work is in hand that its calls take this long. New work waits no longer than that for its turn. */
const SECONDS_IN_HAND = 0.4;

/** What due work is done with. */
export interface DueWorkOptions<Services> {
  readonly config: Config;
  readonly token: string;
  readonly commands: readonly Command<Services>[];
  /** What the handlers are given to serve this server. */
  readonly services: (serverId: string) => Services;
  readonly language: (serverId: string) => Promise<Say>;
  readonly queue: DueQueue;
  readonly outcomes: PostOutcomes;
  readonly clock: DiscordClock;
  readonly log: Log;
}

/** Makes the loop that takes each piece of due work to the handler that its key names. */
export function createDueLoop<Services>(options: DueWorkOptions<Services>): DueLoop {
  const { config, token, commands, services, queue, outcomes, clock, log } = options;
  const { SHARD_IDS, SHARD_COUNT, DISCORD_API_URL: apiUrl } = config;
  // Processes divide Discord's limits as they divide the shards.
  const pace = new Pace(SHARD_IDS && SHARD_COUNT ? SHARD_IDS.length / SHARD_COUNT : 1);
  const channels = new Channels({ apiUrl, token }, pace, log);

  async function perform(claim: Claim): Promise<void> {
    const { key, serverId } = claim;
    const [name, action = '', ...args] = key.split(':');
    const handler = own(commands.find(({ definition }) => definition.name === name)?.due, action);
    // During an upgrade, a process of the newer release will come by.
    if (!handler) throw new Error('This release has no handler for the key.');
    const { post, edit } = new DuePosts(claim, { queue, channels, outcomes, pace, clock });
    await handler({
      ...services(serverId),
      say: await options.language(serverId),
      args,
      at: new Date(clock.now()),
      serverId,
      post,
      edit,
    });
  }

  return new DueLoop({ queue, perform, places: Math.ceil(pace.perSecond * SECONDS_IN_HAND), clock, log });
}
