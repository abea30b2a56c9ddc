import {
  type ChatInputCommandInteraction,
  InteractionResponseType as Response,
  type MessageComponentInteraction,
  type MessageContextMenuCommandInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
} from 'discord.js';
import { Mistake } from '../language/mistake.js';
import type { Phrase } from '../language/phrase.js';
import type { Say } from '../language/say.js';
import type { DiscordClock } from './clock.js';
import { type InteractionApi, isRefusal } from './interaction-api.js';
import { lineOf, payloadOf } from './payload.js';
import { isKeptPrivate } from './permissions.js';
import type { Sent, Shrinker } from './shrinker.js';
import { sendFitting } from './uploads.js';
import type { Audience, Message, Reply } from './views/reply.js';
import { plain } from './views/text.js';

/** A slow handler is deferred with this much time to spare, in case the line has just become slow too. */
const SPARE_MS = 1500;
/** On a line that is always slow, a handler still gets this long to answer in one call or to open a form. */
const LEAST_PATIENCE_MS = 250;
/** With less time left than this, only Discord knows whether an interaction can still be answered. */
const DOUBTFUL_MS = 600;
const PROGRESS_EVERY_MS = 1500;

/** An interaction that takes a message or a form as its answer. */
export type Answerable =
  | ChatInputCommandInteraction
  | MessageContextMenuCommandInteraction
  | MessageComponentInteraction
  | ModalSubmitInteraction;
type Placement = Audience | 'edit';

/** Answers one interaction: in one call if the reply comes soon and has no files, and otherwise after a deferral. */
export class Responder {
  /** Whether the interaction came from a message that it can edit. */
  readonly #onMessage: boolean;
  readonly #pressed: ModalSubmitInteraction['message'];
  readonly #hold: ReturnType<Shrinker['hold']>;
  #expected: Placement;
  /** The deferral, once it has been sent. */
  #deferral: { readonly placement: Placement; readonly call: Promise<void> } | undefined;
  /** A line of progress that is on its way, which the reply must not overtake. */
  #progressCall: Promise<void> | undefined;
  #progress: Phrase | undefined;
  /** The id of the reply, if that had to be a follow-up. */
  #followUpId: string | undefined;
  #timer: NodeJS.Timeout;

  constructor(
    private readonly interaction: Answerable,
    /** The language of its own lines. The clock is running before the right one is known. */
    public say: Say,
    private readonly api: InteractionApi,
    private readonly clock: DiscordClock,
    private readonly shrinker: Shrinker,
  ) {
    this.#pressed = 'message' in interaction ? interaction.message : null;
    const names = [this.#pressed?.id, this.#pressed?.interactionMetadata?.id];
    this.#hold = shrinker.hold(names.filter((name) => name !== undefined));
    this.#onMessage =
      interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
    // Any reply can follow a deferred edit. Otherwise privacy is the safe guess.
    this.#expected = this.#onMessage ? 'edit' : 'private';
    const patience = Math.max(this.#timeLeft - SPARE_MS, LEAST_PATIENCE_MS);
    this.#timer = setTimeout(() => void this.#keepAlive(), patience);
  }

  readonly expect = (placement: Placement): void => void (this.#expected = placement);

  readonly progress = (line: Phrase): void => void (this.#progress = line);

  /** Makes sure that the interaction can still be answered. An old one is deferred, which Discord may refuse. */
  readonly confirm = (): Promise<void> | undefined =>
    this.#deferral?.call ?? (this.#timeLeft < DOUBTFUL_MS ? this.#keepAlive() : undefined);

  /** Sends the reply. If that fails, it may be called again with an apology. */
  async send(reply: Reply): Promise<void> {
    clearTimeout(this.#timer);
    if (reply.kind === 'form') {
      if (this.#deferral || this.interaction.isModalSubmit()) throw new Mistake('discord-form-too-late');
      return this.api.respond(this.interaction, Response.Modal, reply.form);
    }
    const placement = this.#possible(reply.kind);
    const { message } = reply;
    // An edit that fails may have been made all the same, and must then not be shrunk as what it replaced.
    if (placement === 'edit') this.#hold.forget();
    if (this.#deferral || message.files?.length) this.#followUpId = await this.#finish(placement, message);
    else {
      const type = placement === 'edit' ? Response.UpdateMessage : Response.ChannelMessageWithSource;
      await this.api.respond(this.interaction, type, payloadOf(message, placement).body);
    }
    const sent = this.#sent(message, placement, this.#followUpId);
    if (placement === 'edit') this.#hold.redrawn(sent);
    else this.shrinker.posted(sent);
  }

  /** Does what is left once a reply has been sent. */
  async follow({ announcement, posted }: Exclude<Reply, { kind: 'form' }>): Promise<void> {
    let id = this.#followUpId;
    if (announcement && !isKeptPrivate(this.interaction)) {
      id = await this.api.followUp(this.interaction, payloadOf(announcement, 'public'));
      this.shrinker.posted(this.#sent(announcement, 'public', id));
    }
    await posted?.(id ?? (await this.api.originalId(this.interaction)));
  }

  /** Gives up on an interaction that cannot be answered. */
  abandon(): void {
    clearTimeout(this.#timer);
  }

  /** Says that nothing more will be sent. */
  close(): void {
    this.#hold.release();
  }

  /** It holds nothing of the interaction itself, which is large. */
  #sent(message: Message, placement: Placement, followUpId?: string): Sent {
    const { id, token, applicationId, createdTimestamp, user } = this.interaction;
    const edited = placement === 'edit' ? this.#pressed : null;
    const isPrivate = edited?.flags.has(MessageFlags.Ephemeral) ?? placement === 'private';
    return {
      message,
      name: edited?.id ?? followUpId ?? id,
      viewer: isPrivate ? user.id : '',
      recipient: { id, token, applicationId, createdTimestamp },
      followUpId,
    };
  }

  get #timeLeft(): number {
    return this.clock.timeLeft(this.interaction.createdTimestamp);
  }

  /** With no message to edit, an edit is a new message in the channel, if Discord lets the channel see it. */
  #possible(placement: Placement): Placement {
    if (placement === 'private' || (placement === 'edit' && this.#onMessage)) return placement;
    return isKeptPrivate(this.interaction) ? 'private' : 'public';
  }

  #defer(placement: Placement): { placement: Placement; call: Promise<void> } {
    const { api, interaction } = this;
    const flags = placement === 'private' ? MessageFlags.Ephemeral : 0;
    const call =
      placement === 'edit'
        ? api.respond(interaction, Response.DeferredMessageUpdate)
        : api.respond(interaction, Response.DeferredChannelMessageWithSource, { flags });
    // Whoever waits for it later meets its failure.
    call.catch(() => undefined);
    return (this.#deferral = { placement, call });
  }

  /** Defers while the handler is still at work. */
  #keepAlive(): Promise<void> {
    clearTimeout(this.#timer);
    const { placement, call } = this.#defer(this.#possible(this.#expected));
    if (placement !== 'edit') this.#timer = setInterval(() => this.#showProgress(call), PROGRESS_EVERY_MS);
    return call;
  }

  #showProgress(deferral: Promise<void>): void {
    const line = this.#progress;
    if (line === undefined || this.#progressCall) return;
    this.#progress = undefined;
    this.#progressCall = deferral
      .then(() => this.api.edit(this.interaction, lineOf(plain(this.say(line))), []))
      // A line of progress that is lost is no reason to lose the answer.
      .catch(() => undefined)
      .finally(() => (this.#progressCall = undefined));
  }

  /** Gives the message's id if it had to be a follow-up. */
  async #finish(placement: Placement, message: Message): Promise<string | undefined> {
    const { api, interaction, say } = this;
    const deferral = this.#deferral ?? this.#defer(placement);
    // A deferral that Discord never answered may still have been taken. The next call finds out.
    await deferral.call.catch((error: unknown) => {
      if (isRefusal(error)) throw error;
    });
    await this.#progressCall;
    if (placement === deferral.placement)
      return void (await sendFitting(message, say, (it) => api.edit(interaction, payloadOf(it, 'edit'))));
    // A placeholder's privacy is fixed, and the first follow-up would only fill it. So it gets a line of its own.
    if (deferral.placement !== 'edit') {
      const audience = placement === 'private' ? placement : 'public';
      await api.edit(interaction, lineOf(say('discord-answered-elsewhere', { audience })));
    }
    return sendFitting(message, say, (it) => api.followUp(interaction, payloadOf(it, placement)));
  }
}
