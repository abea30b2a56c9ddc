import type { IncomingMessage, ServerResponse } from 'node:http';
import { Refusal } from './errors.js';
import { readPayload, type Payload } from './request.js';
import { findRoute } from './routes.js';
import type { Standin } from './standin.js';

/** A request that the bot sent, and what became of it. */
export interface ApiRequest extends Payload {
  readonly method: string;
  readonly path: string;
  /** The path as Discord's API description writes it, or undefined for one that the stand-in does not have. */
  readonly route: string | undefined;
  readonly refusal: Refusal | undefined;
}

/** A spell in which Discord turns some requests away without acting on them. */
export interface Outage {
  readonly status: 429 | 500 | 502 | 503;
  /** Tested against the method and the path, as in `POST /api/v10/interactions/…/callback`. All, by default. */
  readonly matching?: RegExp;
  /** How many requests it strikes. One, by default. */
  readonly times?: number;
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

/** Discord's HTTP API. */
export class Api {
  #outages: Outage[] = [];

  constructor(private readonly discord: Standin) {}

  /** Turns away the next requests that match. */
  fail(outage: Outage): void {
    this.#outages.push(outage);
  }

  /** Answers one request, and gives the record of it. */
  async answer(request: IncomingMessage, response: ServerResponse): Promise<ApiRequest> {
    const method = request.method ?? '';
    const path = (request.url ?? '').replace(/\?.*/, '').replace('%40', '@');
    const found = findRoute(method, path);
    let payload: Payload = { body: undefined, uploads: new Map() };
    let refusal: Refusal | undefined;
    try {
      payload = await readPayload(request);
      this.#strike(`${method} ${path}`);
      if (!found) throw new Refusal(404, 0, '404: Not Found');
      if (!OPEN_ROUTES.test(found.route) && request.headers.authorization !== `Bot ${this.discord.token}`) {
        throw new Refusal(401, 0, '401: Unauthorized');
      }
      if ([...payload.uploads.values()].some(({ data }) => data.length > this.discord.uploadLimit)) {
        throw new Refusal(413, 40005, 'Request entity too large');
      }
      send(response, 200, found.handle(this.discord, { ...payload, params: found.params }));
    } catch (error) {
      refusal = error instanceof Refusal ? error : new Refusal(500, 0, String(error));
      refuse(response, refusal);
    }
    return { method, path, route: found?.route, ...payload, refusal };
  }

  #strike(request: string): void {
    const outage = this.#outages.find(({ matching }) => matching?.test(request) ?? true);
    if (!outage) return;
    const times = (outage.times ?? 1) - 1;
    this.#outages = this.#outages.flatMap((it) => (it !== outage ? it : times > 0 ? { ...it, times } : []));
    throw new Refusal(
      outage.status,
      0,
      outage.status === 429 ? 'You are being rate limited.' : 'Server error',
    );
  }
}
