import { type DiscordAPIError, REST, RESTEvents, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Log } from '../../log.js';
import { isRefusal } from '../interaction-api.js';
import { payloadOf } from '../payload.js';
import { type PostRefusal, postRefusalOf } from '../post-refusal.js';
import type { Message } from '../views/reply.js';
import type { Pace } from './pace.js';

const CALL_TIMEOUT_MS = 10_000;
const UNAUTHORIZED = 401;

/** Whether trying again would not help. A bad token or a malformed message is a fault of ours, and is not that. */
const isFinal = (error: unknown): error is DiscordAPIError =>
  isRefusal(error) &&
  error.status !== UNAUTHORIZED &&
  error.code !== RESTJSONErrorCodes.InvalidFormBodyOrContentType;

/**
 * Makes the calls that write to a channel with no interaction.
 * None waits for a rate limit: it throws a `RateLimitError`, so that other channels are served meanwhile.
 */
export class Channels {
  readonly #rest: REST;

  constructor(
    { apiUrl, token }: { readonly apiUrl: string; readonly token: string },
    private readonly pace: Pace,
    private readonly log: Log,
  ) {
    this.#rest = new REST({
      api: apiUrl,
      timeout: CALL_TIMEOUT_MS,
      retries: 0,
      rejectOnRateLimit: () => true,
      invalidRequestWarningInterval: 1,
      // Each channel leaves a handler behind until the sweeper runs.
      handlerSweepInterval: 60_000,
    }).setToken(token);
    this.#rest.on(RESTEvents.InvalidRequestWarning, () => pace.noteInvalid());
  }

  /** Posts a message, unless Discord remembers one with this nonce. It gives the reason if Discord will not let the bot. */
  async post(channelId: string, message: Message, nonce: string): Promise<PostRefusal | undefined> {
    const payload = payloadOf(message, 'public');
    const body = { ...payload.body, nonce, enforce_nonce: true };
    const call = this.#rest.post(Routes.channelMessages(channelId), { ...payload, body });
    const refusal = await this.#refusalOf(channelId, call);
    return refusal && postRefusalOf(refusal);
  }

  /** Edits a message, and gives false if Discord will not let the bot. An archived thread takes no edit, so is reopened. */
  async edit(channelId: string, messageId: string, message: Message, replyKey?: string): Promise<boolean> {
    const route = replyKey
      ? (`/webhooks/${replyKey}/messages/${messageId}` as const)
      : Routes.channelMessage(channelId, messageId);
    const edit = (): Promise<DiscordAPIError | undefined> =>
      this.#refusalOf(channelId, this.#rest.patch(route, { ...payloadOf(message, 'edit'), auth: !replyKey }));
    const refusal = await edit();
    if (refusal?.code !== RESTJSONErrorCodes.InvalidActionOnArchivedThread) return !refusal;
    await this.pace.turn();
    const reopening = this.#rest.patch(Routes.channel(channelId), { body: { archived: false } });
    if (await this.#refusalOf(channelId, reopening)) return false;
    await this.pace.turn();
    return !(await edit());
  }

  async #refusalOf(channel: string, call: Promise<unknown>): Promise<DiscordAPIError | undefined> {
    try {
      await call;
      return undefined;
    } catch (error) {
      if (!isFinal(error)) throw error;
      this.log.info({ channel, cause: error.message }, 'may not write to a channel');
      return error;
    }
  }
}
