import { randomUUID } from 'node:crypto';
import { GatewayIntentBits, GatewayOpcodes } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { shardOf } from './ids.js';
import type { Network } from './network.js';

/** How many events a session can replay. A bot that missed more must log in afresh. */
const REPLAYABLE = 1000;

/** One login of one shard. It outlives its connection, so that the bot can resume it. */
export class Session {
  readonly id = randomUUID();
  #sequence = 0;
  readonly #sent: string[] = [];

  constructor(
    private readonly login: { readonly shard: number; readonly shardCount: number; readonly intents: number },
    private readonly network: Network,
    public socket: WebSocket | undefined,
  ) {}

  get shard(): number {
    return this.login.shard;
  }

  /** Whether it asked to be told of the servers that the bot joins and leaves. */
  get hearsOfServers(): boolean {
    return (this.login.intents & GatewayIntentBits.Guilds) !== 0;
  }

  /** Whether events of this server, or of direct messages, come here. */
  serves(serverId: string | null): boolean {
    return shardOf(serverId, this.login.shardCount) === this.shard;
  }

  /** Sends an event, and keeps it for a replay. */
  dispatch(event: string, data: object): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, s: ++this.#sequence, t: event, d: data });
    this.#sent[this.#sequence % REPLAYABLE] = frame;
    this.#send(frame);
  }

  /** Moves to a new connection and sends what came after `seen`. False if that is no longer held. */
  resume(socket: WebSocket, seen: number): boolean {
    if (seen > this.#sequence || this.#sequence - seen > REPLAYABLE) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (let next = seen + 1; next <= this.#sequence; next++) this.#send(this.#sent[next % REPLAYABLE] ?? '');
    this.dispatch('RESUMED', {});
    return true;
  }

  #send(frame: string): void {
    const { socket } = this;
    this.network.deliver(() => socket?.send(frame));
  }
}
