import type { IncomingMessage, ServerResponse } from 'node:http';
import { Refusal } from './errors.js';
import { type Outage, Outages } from './outages.js';
import { readPayload, type Payload } from './request.js';
import { findRoute } from './routes.js';
import type { World } from './world.js';

/** A request that the bot sent, and what became of it. */
export interface ApiRequest extends Payload {
  readonly method: string;
  readonly path: string;
  /** The path as Discord's API description writes it, or undefined for one that the stand-in does not have. */
  readonly route: string | undefined;
  readonly refusal: Refusal | undefined;
}

const RETRY_AFTER_SECONDS = 0.1;

/** An interaction's token is all the authority that these need. */
const OPEN_ROUTES = /^\/(interactions|webhooks)\//;

function send(response: ServerResponse, status: number, body: object | void): void {
  if (body) response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  else response.writeHead(204).end();
}

function refuse(response: ServerResponse, { status, code, message }: Refusal): void {
  if (status !== 429) return send(response, status, { code, message });
  response.setHeader('retry-after', RETRY_AFTER_SECONDS).setHeader('x-ratelimit-scope', 'user');
  send(response, status, { message, retry_after: RETRY_AFTER_SECONDS, global: false });
}

function spoil(response: ServerResponse, { status }: Outage): Refusal | undefined {
  if (status === 'reset') response.destroy();
  if (typeof status !== 'number') return undefined;
  return new Refusal(status, 0, status === 429 ? 'You are being rate limited.' : 'Server error');
}

/** Discord's HTTP API. */
export class Api {
  readonly #outages = new Outages();

  constructor(private readonly discord: World) {}

  /** Spoils the next requests that match. */
  fail(outage: Outage): void {
    this.#outages.add(outage);
  }

  /** Answers one request, and gives the record of it. There is none of a request that the bot broke off. */
  async answer(request: IncomingMessage, response: ServerResponse): Promise<ApiRequest | undefined> {
    const { network } = this.discord;
    const bytes = await network.receive(request).catch(() => undefined);
    if (!bytes) return undefined;

    const method = request.method ?? '';
    const path = (request.url ?? '').replace(/\?.*/, '').replace('%40', '@');
    const route = findRoute(method, path);
    const outage = this.#outages.strike(`${method} ${path}`);
    let payload: Payload = { body: undefined, uploads: new Map() };
    let result: object | void;
    let refusal: Refusal | undefined;
    try {
      payload = await readPayload(bytes, request.headers['content-type']);
      if (!outage || outage.acted) result = this.#act(route, payload, request.headers.authorization);
    } catch (error) {
      refusal = error instanceof Refusal ? error : new Refusal(500, 0, String(error));
    }
    const sent = outage ? spoil(response, outage) : refusal;
    if (sent) network.deliver(() => refuse(response, sent));
    else if (!outage) network.deliver(() => send(response, 200, result));
    return { method, path, route: route?.route, ...payload, refusal: refusal ?? sent };
  }

  #act(
    found: ReturnType<typeof findRoute>,
    payload: Payload,
    authorization: string | undefined,
  ): object | void {
    if (!found) throw new Refusal(404, 0, '404: Not Found');
    if (!OPEN_ROUTES.test(found.route) && authorization !== `Bot ${this.discord.token}`) {
      throw new Refusal(401, 0, '401: Unauthorized');
    }
    if ([...payload.uploads.values()].some(({ data }) => data.length > this.discord.uploadLimit)) {
      throw new Refusal(413, 40005, 'Request entity too large');
    }
    return found.handle(this.discord, { ...payload, params: found.params });
  }
}
