import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIMessage,
  type BaseInteraction,
  DiscordAPIError,
  type InteractionResponseType,
  type RequestData,
  REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { DiscordClock } from './clock.js';
import type { MessagePayload } from './payload.js';

const CALL_TIMEOUT_MS = 10_000;
/** Time for 10 MiB at 300 kbit/s. */
const UPLOAD_TIMEOUT_MS = 300_000;

/** The pauses before each further try. A first response has 3 seconds, and what follows it has 15 minutes. */
const FIRST_RESPONSE_PAUSES_MS = [0, 100, 300];
const LATER_PAUSES_MS = [100, 1000, 3000, 8000];

/** What identifies an interaction to Discord. */
export type Recipient = Pick<BaseInteraction, 'id' | 'token' | 'applicationId' | 'createdTimestamp'>;

/** Whether Discord said no. After any other failure, a request may or may not have taken effect. */
export const isRefusal = (error: unknown): error is DiscordAPIError => error instanceof DiscordAPIError;

const isRepeat = (error: unknown): boolean =>
  isRefusal(error) && error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged;

async function persist<T>(pauses: readonly number[], call: (tries: number) => Promise<T>): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await call(tries);
    } catch (error) {
      if (isRefusal(error) || tries === pauses.length) throw error;
      await sleep(pauses[tries]);
    }
  }
}

const requestOf = (payload: MessagePayload): RequestData => ({ ...payload, auth: false });

const restFor = (api: string, timeout: number): REST =>
  new REST({
    api,
    timeout,
    // discord.js would try again unseen, and the refusal of its second try would hide that the first was taken.
    retries: 0,
    // Discord exempts answers to interactions from its global limit.
    globalRequestsPerSecond: Infinity,
    // Each edit leaves a handler behind until the sweeper runs, and most moves have one.
    handlerSweepInterval: 5000,
  });

/** Makes the calls that answer interactions, over a line that may be slow or may lose a response. */
export class InteractionApi {
  readonly #calls: REST;
  readonly #uploads: REST;

  constructor(
    apiUrl: string,
    private readonly clock: DiscordClock,
  ) {
    this.#calls = restFor(apiUrl, CALL_TIMEOUT_MS);
    this.#uploads = restFor(apiUrl, UPLOAD_TIMEOUT_MS);
  }

  /** Sends the first response. It takes no files: they might not arrive within its 3 seconds. */
  respond(
    { id, token, createdTimestamp }: Recipient,
    type: InteractionResponseType,
    data?: object,
  ): Promise<void> {
    return persist(FIRST_RESPONSE_PAUSES_MS, async (tries) => {
      const began = performance.now();
      try {
        await this.#calls.post(Routes.interactionCallback(id, token), { body: { type, data }, auth: false });
      } catch (error) {
        // An earlier try was taken, and only its response was lost.
        if (tries > 0 && isRepeat(error)) return;
        throw error;
      }
      const ms = performance.now() - began;
      this.clock.roundTrip(ms);
      this.clock.accepted(createdTimestamp, ms);
    });
  }

  /** Edits the message of the first response, or a follow-up. */
  async edit(
    { applicationId, token }: Recipient,
    payload: MessagePayload,
    pauses = LATER_PAUSES_MS,
    messageId = '@original',
  ): Promise<void> {
    const route = Routes.webhookMessage(applicationId, token, messageId);
    await persist(pauses, () => this.#restOf(payload).patch(route, requestOf(payload)));
  }

  /** The id of the first response's message. */
  async originalId({ applicationId, token }: Recipient): Promise<string> {
    const route = Routes.webhookMessage(applicationId, token);
    return ((await this.#calls.get(route, { auth: false })) as APIMessage).id;
  }

  /** Sends one more message, and gives its id. A second try may make a second message, but two are better than none. */
  async followUp({ applicationId, token }: Recipient, payload: MessagePayload): Promise<string> {
    const route = Routes.webhook(applicationId, token);
    const message = await persist(LATER_PAUSES_MS, () =>
      this.#restOf(payload).post(route, requestOf(payload)),
    );
    return (message as APIMessage).id;
  }

  #restOf({ files }: MessagePayload): REST {
    return files?.length ? this.#uploads : this.#calls;
  }
}
