import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { ApiRequest } from '../../../src/playground/standin/api.js';
import { RequestTooLarge } from '../../../src/playground/standin/errors.js';
import { dataFile } from '../data.js';

/** Refusals that timing or a test's own fault brings about, however well formed the request is. */
const BLAMELESS = { statuses: [401, 403, 429, 502, 503], codes: [10062, 40060, 50083] };
/** Anyone may delete a channel, or a message in it, before the bot writes to it. */
const DELETED = [10003, 10008];

function loadDescription() {
  const path = dataFile('discord/openapi.json');
  if (!path) return undefined;
  const { paths, components } = JSON.parse(readFileSync(path, 'utf8'));
  const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false });
  ajv.addSchema({ components }, 'discord');
  return { ajv, paths };
}

let description: ReturnType<typeof loadDescription>;

/** Discord takes either type for these two, but its description names only one. */
function asDescribed(key: string, value: unknown) {
  if (key === 'default_member_permissions' && typeof value === 'string') return Number(value);
  if (key === 'attachments' && Array.isArray(value)) return value.map((it) => ({ ...it, id: String(it.id) }));
  return value;
}

function againstDescription({ method, route, body }: ApiRequest) {
  description ??= loadDescription();
  if (!description || !route) return [];
  const { ajv, paths } = description;
  const operation = paths[route]?.[method.toLowerCase()];
  if (!operation) return ["Discord's description has no such operation"];
  if (!operation.requestBody) return [];
  operation.validate ??= ajv.compile(
    JSON.parse(
      JSON.stringify(operation.requestBody.content['application/json'].schema).replaceAll(
        '"#/',
        '"discord#/',
      ),
    ),
  );
  const valid = operation.validate(JSON.parse(JSON.stringify(body ?? null), asDescribed));
  return valid
    ? []
    : [`by Discord's description, ${ajv.errorsText(operation.validate.errors).slice(0, 1000)}`];
}

function againstStandin({ route, refusal }: ApiRequest) {
  if (!refusal || refusal.message === 'Server error' || refusal instanceof RequestTooLarge) return [];
  if (route?.startsWith('/channels/') && DELETED.includes(refusal.code)) return [];
  const blameless = BLAMELESS.statuses.includes(refusal.status) || BLAMELESS.codes.includes(refusal.code);
  return blameless ? [] : [refusal.message];
}

interface Sent {
  content?: string;
  embeds?: unknown[];
  components?: unknown[];
  allowed_mentions?: { parse?: string[]; users?: string[]; roles?: string[]; replied_user?: boolean };
}

/** Whether a request makes a message, and does not edit one. */
const isFirstSending = ({ method, route = '', body }: ApiRequest) =>
  method === 'POST' && (!route.endsWith('/callback') || (body as { type?: number }).type === 4);

/** A new message may ping one person, whom its text names, or several if it has the button with which they can stop that. No other ping is allowed. */
function pings(request: ApiRequest) {
  const { route = '', body } = request;
  const message = (route.endsWith('/callback') ? (body as { data?: Sent })?.data : body) as Sent | undefined;
  if (!message?.content && !message?.embeds) return [];
  const allowed = message.allowed_mentions;
  const users = allowed?.users ?? [];
  const most = JSON.stringify(message.components ?? []).includes(':daily:mention') ? 100 : 1;
  const meant =
    users.length <= most &&
    users.every((id) => isFirstSending(request) && message.content?.includes(`<@${id}>`));
  const silent = allowed && !allowed.parse?.length && meant && !allowed.roles?.length;
  return silent && !allowed.replied_user ? [] : ['its allowed_mentions would let it ping someone'];
}

/** What is wrong with a request: by the stand-in's rules, by Discord's description, and in whom it may ping. */
export const audit = (request: ApiRequest) =>
  [...againstStandin(request), ...againstDescription(request), ...pings(request)].map(
    (problem) => `${request.method} ${request.route ?? request.path}: ${problem}`,
  );
