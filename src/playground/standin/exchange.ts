import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { InteractionResponseType as Response, InteractionType, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { checked, invalidBody, Refusal } from './errors.js';
import { newId } from './ids.js';
import type { Media } from './media.js';
import { Message, type NewMessage } from './message.js';
import { isAnsweredPrivately, type Member } from './people.js';
import { type Choice, suggestionsBody } from './rules/command.js';
import { formBody, type FormBody } from './rules/form.js';
import { messageBody } from './rules/message.js';

const FIRST_RESPONSE_MS = 3000;
const FOLLOW_UPS_WITHOUT_BOT = 5;
const TOKEN_MS = 15 * 60_000;

const callbackBody = z.object({ type: z.enum(Response), data: z.unknown().optional() });

const wantsPrivacy = ({ body }: NewMessage): boolean => Boolean((body.flags ?? 0) & MessageFlags.Ephemeral);

const unsuitable = (type: Response): Refusal =>
  invalidBody(`type: ${Response[type]} is not a response to this interaction`);

/** A form that the bot has shown to someone. */
export interface Form {
  readonly body: FormBody;
  /** The message whose component opened it, if one did. */
  readonly source: Message | undefined;
}

/**
 * One interaction and all that the bot does about it. It emits `message` for each one that is made, edited
 * or deleted, and `change` after anything at all.
 */
export class Exchange extends EventEmitter<{ change: []; message: [Message] }> {
  readonly id = newId();
  readonly token = randomUUID();
  /** `deferred` lasts from a deferral to the first edit or follow-up. */
  state: 'waiting' | 'deferred' | 'answered' | 'expired' = 'waiting';
  /** The first response, once there is one. */
  response: Response | undefined;
  form: Form | undefined;
  /** What the bot suggested, if an option was being typed. */
  choices: readonly Choice[] | undefined;
  /** The messages that the bot made or changed, the latest last. */
  readonly messages = new Set<Message>();
  #original: Message | undefined;
  #timer = setTimeout(() => this.expire(), FIRST_RESPONSE_MS);
  readonly #startedAt = Date.now();

  constructor(
    readonly type: InteractionType,
    readonly member: Member,
    /** The message whose component was used. */
    readonly source: Message | undefined,
    private readonly media: Media,
  ) {
    super();
  }

  /** Resolves once `condition` holds, to true, or once the token has died, to false. */
  async until(condition: () => boolean): Promise<boolean> {
    while (!condition()) {
      if (this.state === 'expired') return false;
      await new Promise<void>((resolve) => this.once('change', resolve));
    }
    return true;
  }

  /** Resolves to whether the bot gave an answer, beyond "thinking", before the token died. */
  answered(): Promise<boolean> {
    return this.until(() => this.state === 'answered');
  }

  /** Kills the token now. */
  expire(): void {
    this.#become('expired');
  }

  /** Takes the bot's first response. */
  respond(request: unknown, uploads: NewMessage['uploads']): void {
    const { type, data } = checked(callbackBody, request);
    if (this.response) throw new Refusal(400, 40060, 'Interaction has already been acknowledged.');
    if (this.state === 'expired') throw new Refusal(404, 10062, 'Unknown interaction');

    const deferring =
      type === Response.DeferredChannelMessageWithSource || type === Response.DeferredMessageUpdate;
    if (this.type === InteractionType.ApplicationCommandAutocomplete) {
      if (type !== Response.ApplicationCommandAutocompleteResult) throw unsuitable(type);
      this.choices = checked(suggestionsBody, data).choices;
    } else if (type === Response.Modal && this.type !== InteractionType.ModalSubmit) {
      this.form = { body: checked(formBody, data), source: this.source };
    } else {
      const draft = { body: checked(messageBody, data ?? {}), uploads };
      const message = this.#subjectOf(type, draft);
      if (!deferring) message.write(draft, this.media);
      this.#original = message;
      if (type !== Response.DeferredMessageUpdate) this.#show(message);
    }
    this.response = type;
    this.#become(deferring ? 'deferred' : 'answered');
  }

  /** Takes a follow-up. The first after "thinking" only fills that placeholder, whatever its flags. */
  followUp(draft: NewMessage): Message {
    this.#needToken();
    const placeholder = this.#original?.contents.state === 'thinking' ? this.#original : undefined;
    if (!placeholder && this.member.withoutBot && this.messages.size > FOLLOW_UPS_WITHOUT_BOT) {
      throw new Refusal(400, 40094, 'This interaction has hit the maximum number of follow up messages');
    }
    return this.edit(placeholder ?? this.#newMessage(draft, true), draft);
  }

  /** Finds one of this interaction's messages by its id, or by `@original`. */
  find(id: string): Message {
    this.#needToken();
    const message = id === '@original' ? this.#original : [...this.messages].find((it) => it.id === id);
    if (!message || message.contents.state === 'deleted') throw new Refusal(404, 10008, 'Unknown Message');
    return message;
  }

  /** Takes an edit. */
  edit(message: Message, draft: NewMessage): Message {
    message.write(draft, this.media);
    this.#show(message);
    this.#become('answered');
    return message;
  }

  /** Takes a deletion. */
  delete(message: Message): void {
    message.delete();
    this.#show(message);
    this.#become('answered');
  }

  #subjectOf(type: Response, draft: NewMessage): Message {
    if (type === Response.ChannelMessageWithSource || type === Response.DeferredChannelMessageWithSource) {
      return this.#newMessage(draft, false);
    }
    if ((type === Response.UpdateMessage || type === Response.DeferredMessageUpdate) && this.source) {
      return this.source;
    }
    throw unsuitable(type);
  }

  #newMessage(draft: NewMessage, isFollowUp: boolean): Message {
    const { id, type, member } = this;
    const isPrivate = wantsPrivacy(draft) || isAnsweredPrivately(member);
    return new Message(member.channel.id, member, isPrivate, isFollowUp, { id, type });
  }

  #needToken(): void {
    if (!this.response) throw new Refusal(404, 10015, 'Unknown Webhook');
    if (this.state === 'expired' || Date.now() - this.#startedAt > TOKEN_MS) {
      throw new Refusal(401, 50027, 'Invalid Webhook Token');
    }
  }

  #show(message: Message): void {
    this.messages.delete(message);
    this.messages.add(message);
    this.emit('message', message);
  }

  #become(state: Exchange['state']): void {
    clearTimeout(this.#timer);
    if (state === 'deferred') this.#timer = setTimeout(() => this.expire(), TOKEN_MS).unref();
    this.state = state;
    this.emit('change');
  }
}
