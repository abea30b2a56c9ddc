import type { IncomingMessage, ServerResponse } from 'node:http';
import { Refusal, RequestTooLarge } from './errors.js';
import { type Outage, Outages } from './outages.js';
import { RateLimited, RateLimits } from './rate-limits.js';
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

function refuse(response: ServerResponse, refusal: Refusal): void {
  const { status, code, message } = refusal;
  if (!(refusal instanceof RateLimited)) return send(response, status, { code, message });
  const { seconds, global } = refusal;
  response.setHeader('retry-after', seconds).setHeader('x-ratelimit-scope', global ? 'global' : 'user');
  send(response, status, { message, retry_after: seconds, global });
}

function spoil(response: ServerResponse, { status }: Outage): Refusal | undefined {
  if (status === 'reset') response.destroy();
  if (typeof status !== 'number') return undefined;
  return status === 429 ? new RateLimited(RETRY_AFTER_SECONDS) : new Refusal(status, 0, 'Server error');
}

/** Discord's HTTP API. */
export class Api {
  readonly #outages = new Outages();
  readonly #limits = new RateLimits();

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
      if (route?.params.channel_id) this.#limit(method, route.params.channel_id, response);
      if (bytes.length > this.discord.requestLimit) throw new RequestTooLarge();
      if (!outage || outage.acted) result = this.#act(route, payload, request.headers.authorization);
    } catch (error) {
      refusal = error instanceof Refusal ? error : new Refusal(500, 0, String(error));
    }
    // Node's own header would not follow a test's clock.
    response.setHeader('date', new Date(Date.now()).toUTCString());
    const sent = outage ? spoil(response, outage) : refusal;
    if (sent) network.deliver(() => refuse(response, sent));
    else if (!outage) network.deliver(() => send(response, 200, result));
    return { method, path, route: route?.route, ...payload, refusal: refusal ?? sent };
  }

  #limit(method: string, channelId: string, response: ServerResponse): void {
    const { headers, refusal } = this.#limits.take(method, channelId);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (refusal) throw refusal;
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
