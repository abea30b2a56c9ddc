import { EventEmitter } from 'node:events';
import type { Server } from 'node:http';
import { GatewayCloseCodes as Close, GatewayOpcodes as Op } from 'discord-api-types/v10';
import { WebSocketServer, type WebSocket } from 'ws';
import { z } from 'zod';
import type { Network } from './network.js';
import { verifyClient } from './own-request.js';
import { BOT } from './people.js';
import { describeServer, type Servers } from './servers.js';
import { Session } from './session.js';

const HEARTBEAT_MS = 41_250;
const RESUMABLE_MS = 120_000;
/** A bot that closes with one of these has ended its session. */
const FINAL_CLOSES = [1000, 1001];

const frame = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({
      token: z.string(),
      intents: z.int(),
      shard: z.tuple([z.int().min(0), z.int()]).default([0, 1]),
    }),
  }),
  z.object({
    op: z.literal(Op.Resume),
    d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }),
  }),
]);

function readFrame(text: string): z.infer<typeof frame> | undefined {
  try {
    return frame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** `once` and `twice` go to the shard's newest connection, `everywhere` to every process that holds it. */
export type Delivery = 'once' | 'twice' | 'everywhere';

/** Discord's gateway. It emits `identify` at each login and `resume` at each resumed session. */
export class Gateway extends EventEmitter<{ identify: [shard: number]; resume: [shard: number] }> {
  readonly #sockets: WebSocketServer;
  readonly #sessions = new Set<Session>();

  constructor(
    server: Server,
    readonly url: string,
    private readonly discord: {
      readonly token: string;
      readonly servers: Servers;
      readonly network: Network;
    },
  ) {
    super();
    this.#sockets = new WebSocketServer({ server, maxPayload: 4096, verifyClient });
    this.#sockets.on('connection', (socket) => this.#greet(socket));
    discord.servers.on('create', (it) => this.#announce('GUILD_CREATE', describeServer(it)));
    discord.servers.on('delete', (it) => this.#announce('GUILD_DELETE', it));
  }

  /** The shard of each live connection. */
  get connectedShards(): number[] {
    return [...this.#sessions].filter(({ socket }) => socket).map(({ shard }) => shard);
  }

  /** Sends an interaction to its shard. With no live connection, it waits in a session that may be resumed. */
  deliver(serverId: string | null, interaction: object, delivery: Delivery): void {
    const holders = [...this.#sessions].filter((session) => session.serves(serverId));
    const newest = holders.findLast(({ socket }) => socket) ?? holders.at(-1);
    const targets = { once: [newest], twice: [newest, newest], everywhere: holders }[delivery];
    for (const session of targets) session?.dispatch('INTERACTION_CREATE', interaction);
  }

  /** Cuts every connection without a word. Unless `resumable`, the bot must then log in afresh. */
  drop({ resumable = true } = {}): void {
    for (const session of this.#sessions) session.socket = undefined;
    for (const socket of this.#sockets.clients) socket.terminate();
    if (!resumable) this.#sessions.clear();
  }

  /** Stops reading from every connection, which stays open. */
  hang(): void {
    for (const socket of this.#sockets.clients) socket.pause();
  }

  #announce(event: string, server: { id: string }): void {
    for (const session of this.#sessions) {
      if (session.hearsOfServers && session.serves(server.id)) session.dispatch(event, server);
    }
  }

  #greet(socket: WebSocket): void {
    let session: Session | undefined;
    socket.on('message', (data: Buffer) => {
      const sent = readFrame(data.toString());
      if (!sent) socket.close(Close.DecodeError);
      else if (sent.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
      else if (!('d' in sent)) return;
      else if (sent.d.token !== this.discord.token) socket.close(Close.AuthenticationFailed);
      else if (session) socket.close(Close.AlreadyAuthenticated);
      else if (sent.op === Op.Identify) session = this.#identify(socket, sent.d.intents, ...sent.d.shard);
      else session = this.#resume(socket, sent.d.session_id, sent.d.seq);
    });
    socket.on('close', (code) => session && this.#leave(session, socket, code));
    socket.on('error', () => socket.terminate());
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  }

  #identify(socket: WebSocket, intents: number, shard: number, shardCount: number): Session | undefined {
    if (shard >= shardCount) return void socket.close(Close.InvalidShard);
    const session = new Session({ shard, shardCount, intents }, this.discord.network, socket);
    const servers = this.discord.servers.all.filter(({ id }) => session.serves(id));
    session.dispatch('READY', {
      v: 10,
      user: BOT,
      application: { id: BOT.id, flags: 0 },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: [shard, shardCount],
    });
    for (const server of session.hearsOfServers ? servers : []) {
      if (!server.unavailable) session.dispatch('GUILD_CREATE', describeServer(server));
    }
    this.#sessions.add(session);
    this.emit('identify', shard);
    return session;
  }

  #resume(socket: WebSocket, id: string, seen: number): Session | undefined {
    const session = [...this.#sessions].find((it) => it.id === id);
    if (!session?.resume(socket, seen))
      return void socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    this.emit('resume', session.shard);
    return session;
  }

  #leave(session: Session, socket: WebSocket, code: number): void {
    if (session.socket === socket) session.socket = undefined;
    const forget = (): unknown => session.socket ?? this.#sessions.delete(session);
    if (FINAL_CLOSES.includes(code)) forget();
    else setTimeout(forget, RESUMABLE_MS).unref();
  }
}
