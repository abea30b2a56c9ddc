import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Api, type ApiRequest } from './api.js';
import { Channels, REPLY_PERMISSIONS } from './channels.js';
import { Exchanges } from './exchanges.js';
import { Gateway } from './gateway.js';
import { Media } from './media.js';
import { Network } from './network.js';
import { isOwn } from './own-request.js';
import { DEFAULT_SERVER, makeMember, serverId, type Whereabouts } from './people.js';
import { Registry } from './registry.js';
import { Seat } from './seat.js';
import { Servers } from './servers.js';
import type { World } from './world.js';

const ALL_LOGINS = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 };

/** How this Discord differs from the usual one. */
export type StandinOptions = Partial<
  Pick<World, 'shards' | 'loginLimit' | 'uploadLimit' | 'requestLimit' | 'endpointUrl' | 'userInstalls'>
>;

/** A Discord on loopback, for one bot. It keeps no history: listen to `request` for each call to its API. */
export class Standin extends EventEmitter<{ request: [ApiRequest] }> implements World {
  readonly token = `standin.${randomUUID()}`;
  /** The bot's DISCORD_API_URL. */
  readonly apiUrl: string;
  readonly shards: number;
  readonly loginLimit: World['loginLimit'];
  readonly uploadLimit: number;
  readonly requestLimit: number;
  readonly endpointUrl: string | null;
  readonly userInstalls: boolean;
  readonly api: Api = new Api(this);
  readonly servers = new Servers();
  readonly registry: Registry;
  readonly exchanges = new Exchanges();
  readonly network = new Network();
  readonly gateway: Gateway;
  readonly media: Media;
  readonly channels: Channels;

  constructor(
    private readonly server: Server,
    {
      shards = 1,
      loginLimit = ALL_LOGINS,
      uploadLimit = 10 * 2 ** 20,
      requestLimit = 25 * 2 ** 20,
      endpointUrl = null,
      userInstalls = false,
    }: StandinOptions,
  ) {
    super();
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.apiUrl = `http://${host}/api`;
    this.shards = shards;
    this.loginLimit = loginLimit;
    this.uploadLimit = uploadLimit;
    this.requestLimit = requestLimit;
    this.endpointUrl = endpointUrl;
    this.userInstalls = userInstalls;
    this.registry = new Registry(userInstalls);
    this.gateway = new Gateway(server, `ws://${host}`, this);
    this.media = new Media(`http://${host}`);
    this.channels = new Channels(this.servers, this.media);
    this.servers.join({ id: serverId(), name: DEFAULT_SERVER });
    server.on('request', (request, response) => {
      if (!isOwn(request)) response.writeHead(403).end();
      else if (request.url?.startsWith('/attachments/'))
        this.media.serve(new URL(request.url, this.apiUrl), response);
      else void this.api.answer(request, response).then((record) => record && this.emit('request', record));
    });
  }

  /** Puts a person in a channel. People, servers and channels come into being when they are first named. */
  seat(name: string, where: Whereabouts = {}): Seat {
    const member = makeMember(name, where);
    if (member.withoutBot) return new Seat(this, member);
    if (member.server) this.servers.join(member.server).members.set(member.user.id, member);
    if (member.server && where.repliesOnly) this.channels.permit(member.server.id, REPLY_PERMISSIONS);
    this.channels.add(member);
    return new Seat(this, member);
  }

  /** Ends every connection and frees the port. */
  async close(): Promise<void> {
    this.exchanges.expireAll();
    this.gateway.drop({ resumable: false });
    this.server.close().closeAllConnections();
    await once(this.server, 'close');
  }
}

/** Starts a stand-in on a free loopback port. */
export async function startStandin(options: StandinOptions = {}): Promise<Standin> {
  const server = createServer({ keepAliveTimeout: 60_000 }).listen({
    host: '127.0.0.1',
    port: 0,
    backlog: 4096,
  });
  await once(server, 'listening');
  return new Standin(server, options);
}
