import { randomUUID } from 'node:crypto';
import { GatewayOpcodes } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { shardOf } from './ids.js';

/** How many events a session can replay. A bot that missed more must log in afresh. */
const REPLAYABLE = 1000;

/** One login of one shard. It outlives its connection, so that the bot can resume it. */
export class Session {
  readonly id = randomUUID();
  #sequence = 0;
  readonly #sent: string[] = [];

  constructor(
    readonly shard: number,
    private readonly shardCount: number,
    public socket: WebSocket | undefined,
  ) {}

  /** Whether events of this server, or of direct messages, come here. */
  serves(serverId: string | null): boolean {
    return shardOf(serverId, this.shardCount) === this.shard;
  }

  /** Sends an event, and keeps it for a replay. */
  dispatch(event: string, data: object): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, s: ++this.#sequence, t: event, d: data });
    this.#sent[this.#sequence % REPLAYABLE] = frame;
    this.socket?.send(frame);
  }

  /** Moves to a new connection and sends what came after `seen`. False if that is no longer held. */
  resume(socket: WebSocket, seen: number): boolean {
    if (seen > this.#sequence || this.#sequence - seen > REPLAYABLE) return false;
    this.socket?.terminate();
    this.socket = socket;
    for (let next = seen + 1; next <= this.#sequence; next++)
      socket.send(this.#sent[next % REPLAYABLE] ?? '');
    this.dispatch('RESUMED', {});
    return true;
  }
}
