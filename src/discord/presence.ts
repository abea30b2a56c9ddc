import { EventEmitter } from 'node:events';
import {
  type Client,
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  Events,
  ShardClientUtil,
} from 'discord.js';

/**
 * Which servers have the bot, among those of this process's shards. A server that Discord calls unavailable is in an
 * outage, and still has it. It emits `joined` and `left` for what happens while it is connected.
 */
export class Presence extends EventEmitter<{ joined: [serverId: string]; left: [serverId: string] }> {
  /** The servers of each shard that has logged in. */
  readonly #shards = new Map<number, Set<string>>();
  #shardCount = 1;

  /** Follows a client that has the Guilds intent. */
  follow(client: Client): void {
    client.on(Events.Raw, (event: GatewayDispatchPayload, shard: number) => this.#hear(event, shard));
  }

  /** Whether a server has the bot, or undefined if it belongs to another process. */
  has(serverId: string): boolean | undefined {
    return this.#shards.get(ShardClientUtil.shardIdForGuildId(serverId, this.#shardCount))?.has(serverId);
  }

  #hear({ t, d }: GatewayDispatchPayload, shard: number): void {
    if (t === Event.Ready) {
      this.#shardCount = d.shard?.[1] ?? 1;
      this.#shards.set(shard, new Set(d.guilds.map(({ id }) => id)));
    } else if (t === Event.GuildDelete && !d.unavailable) {
      this.#shards.get(shard)?.delete(d.id);
      this.emit('left', d.id);
    } else if (t === Event.GuildCreate) {
      this.#add(d.id, shard);
    } else if (
      t === Event.InteractionCreate &&
      d.guild_id &&
      d.authorizing_integration_owners[0] === d.guild_id
    ) {
      // A server can add the commands without the bot. Its data is needed for as long as they are used.
      this.#add(d.guild_id, shard);
    }
  }

  #add(serverId: string, shard: number): void {
    const servers = this.#shards.get(shard);
    if (!servers || servers.has(serverId)) return;
    servers.add(serverId);
    this.emit('joined', serverId);
  }
}
