import { z } from 'zod';
import { checked, Refusal } from './errors.js';
import type { Exchange } from './exchange.js';
import type { NewMessage } from './message.js';
import { BOT } from './people.js';
import type { Payload } from './request.js';
import { messageBody, nonceBody } from './rules/message.js';
import type { World } from './world.js';

/** A request to a route, with the values of the route's `{parameters}`. */
interface Call extends Payload {
  readonly params: Readonly<Record<string, string | undefined>>;
}

/** What a route answers with: JSON, or nothing for a 204. */
type Handler = (discord: World, call: Call) => object | void;

/** The one change to a channel that the stand-in knows. */
const reopening = z.strictObject({ archived: z.literal(false) });

const draftOf = ({ body, uploads }: Call): NewMessage => ({ body: checked(messageBody, body), uploads });

function webhook(discord: World, { params }: Call): Exchange {
  const exchange = discord.exchanges.get(params.webhook_token ?? '');
  if (!exchange || params.webhook_id !== BOT.id) throw new Refusal(404, 10015, 'Unknown Webhook');
  return exchange;
}

function scopeOf(discord: World, { params: { application_id, guild_id } }: Call): string | null {
  if (application_id !== BOT.id || (guild_id !== undefined && !discord.servers.has(guild_id))) {
    throw new Refusal(403, 50001, 'Missing Access');
  }
  return guild_id ?? null;
}

const commands: Record<string, Handler> = {
  GET: (discord, call) => discord.registry.list(scopeOf(discord, call)),
  PUT: (discord, call) => discord.registry.overwrite(scopeOf(discord, call), call.body),
};

/** The part of Discord's HTTP API that a bot of slash commands needs, under the paths of Discord's own description. */
const ROUTES: Record<string, Record<string, Handler>> = {
  '/interactions/{interaction_id}/{interaction_token}/callback': {
    POST(discord, { params, body, uploads }) {
      const exchange = discord.exchanges.get(params.interaction_token ?? '');
      if (!exchange || exchange.id !== params.interaction_id)
        throw new Refusal(404, 10062, 'Unknown interaction');
      exchange.respond(body, uploads);
    },
  },
  '/webhooks/{webhook_id}/{webhook_token}': {
    POST: (discord, call) => webhook(discord, call).followUp(draftOf(call)),
  },
  '/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}': {
    GET: (discord, call) => webhook(discord, call).find(call.params.message_id ?? ''),
    PATCH(discord, call) {
      const exchange = webhook(discord, call);
      discord.channels.threads.needOpen(exchange.member.channel.id);
      return exchange.edit(exchange.find(call.params.message_id ?? ''), draftOf(call));
    },
    DELETE(discord, call) {
      const exchange = webhook(discord, call);
      exchange.delete(exchange.find(call.params.message_id ?? ''));
    },
  },
  '/channels/{channel_id}': {
    GET: ({ channels }, { params }) => channels.describe(params.channel_id ?? ''),
    PATCH({ channels }, { params, body }) {
      checked(reopening, body);
      return channels.reopen(params.channel_id ?? '');
    },
  },
  '/channels/{channel_id}/messages': {
    POST({ channels }, call) {
      const { nonce, enforce_nonce } = checked(nonceBody, call.body);
      return channels.post(
        call.params.channel_id ?? '',
        draftOf(call),
        enforce_nonce ? nonce?.toString() : undefined,
      );
    },
  },
  '/channels/{channel_id}/messages/{message_id}': {
    PATCH: ({ channels }, call) =>
      channels.edit(call.params.channel_id ?? '', call.params.message_id ?? '', draftOf(call)),
    DELETE: ({ channels }, { params }) => channels.delete(params.channel_id ?? '', params.message_id ?? ''),
  },
  '/applications/{application_id}/commands': commands,
  '/applications/{application_id}/guilds/{guild_id}/commands': commands,
  '/applications/@me': {
    GET: ({ endpointUrl, userInstalls }) => ({
      id: BOT.id,
      name: BOT.username,
      bot: BOT,
      flags: 0,
      interactions_endpoint_url: endpointUrl,
      integration_types_config: { 0: {}, ...(userInstalls && { 1: {} }) },
    }),
  },
  '/users/@me': { GET: () => BOT },
  '/gateway/bot': {
    GET: ({ gateway, shards, loginLimit }) => ({
      url: gateway.url,
      shards,
      session_start_limit: loginLimit,
    }),
  },
};

const PATTERNS = Object.entries(ROUTES).map(([route, methods]) => ({
  route,
  methods,
  pattern: new RegExp(`^/api/v10${route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
}));

/** The route that a request leads to, or undefined if the stand-in has none. */
export function findRoute(
  method: string,
  path: string,
): { route: string; params: Call['params']; handle: Handler } | undefined {
  for (const { route, methods, pattern } of PATTERNS) {
    const match = pattern.exec(path);
    const handle = methods[method];
    if (match && handle) return { route, params: match.groups ?? {}, handle };
  }
  return undefined;
}
