import {
  type BaseMessageOptions,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import type { Phrase } from '../core/language/phrase.js';
import type { Say } from '../core/language/say.js';
import { Mistake } from '../core/mistake.js';
import type { Audience, Message, Reply } from '../views/reply.js';
import { plain } from '../views/text.js';

/** Discord wants a first response within 3 seconds. */
const DEFER_AFTER_MS = 2000;
const PROGRESS_EVERY_MS = 1500;

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;
type Kind = Audience | 'edit';

const flagsFor = (kind: Kind): { flags?: MessageFlags.Ephemeral } =>
  kind === 'private' ? { flags: MessageFlags.Ephemeral } : {};

const bodyOf = ({ embeds, rows = [], files = [] }: Message): BaseMessageOptions => ({
  embeds,
  components: rows,
  files: files.map(({ data, ...file }) => ({
    ...file,
    attachment: Buffer.from(data.buffer, data.byteOffset, data.length),
  })),
});

/** An edit keeps whatever it does not name. */
const replacing = (message: Message): BaseMessageOptions & { attachments: [] } => ({
  ...bodyOf(message),
  content: '',
  attachments: [],
});

/** Answers one interaction: in one call if the reply comes soon, and otherwise after a deferral. */
export class Responder {
  readonly #interaction: Answerable;
  /** The same interaction, if it came from a message that it can edit. */
  readonly #onMessage: MessageComponentInteraction | ModalMessageModalSubmitInteraction | undefined;
  #expected: Kind;
  /** The kind of the placeholder, once there is one. */
  #deferred: Kind | undefined;
  /** The calls in flight, which the reply must not overtake. */
  #calls: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout;
  #progress: Phrase | string | undefined;

  constructor(
    interaction: Answerable,
    private readonly say: Say,
  ) {
    this.#interaction = interaction;
    const onMessage =
      interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage());
    this.#onMessage = onMessage ? interaction : undefined;
    // Any reply can follow a deferred edit. Otherwise privacy is the safe guess.
    this.#expected = onMessage ? 'edit' : 'private';
    this.#timer = setTimeout(() => this.#defer(), DEFER_AFTER_MS);
  }

  readonly expect = (kind: Kind): void => void (this.#expected = kind);

  readonly progress = (line: Phrase | string): void => void (this.#progress = line);

  /** Sends the reply. If that fails, it may be called again with an apology. */
  async send(reply: Reply): Promise<void> {
    clearTimeout(this.#timer);
    await this.#calls;
    if (reply.kind !== 'form') {
      return this.#deferred
        ? this.#finish(reply.kind, reply.message)
        : this.#respond(reply.kind, reply.message);
    }
    if (this.#deferred || this.#interaction.isModalSubmit()) {
      throw new Mistake('discord-form-too-late');
    }
    await this.#interaction.showModal(reply.form.toJSON());
  }

  async #respond(kind: Kind, message: Message): Promise<void> {
    if (kind === 'edit' && this.#onMessage) await this.#onMessage.update(replacing(message));
    else await this.#interaction.reply({ ...bodyOf(message), ...flagsFor(kind) });
  }

  async #finish(kind: Kind, message: Message): Promise<void> {
    if (kind === this.#deferred) return void (await this.#interaction.editReply(replacing(message)));
    // A placeholder's privacy is fixed, and the first follow-up would only fill it. So it gets a line of its own.
    if (this.#deferred !== 'edit') {
      await this.#interaction.editReply(
        this.say('discord-answered-elsewhere', { audience: kind === 'private' ? kind : 'public' }),
      );
    }
    await this.#interaction.followUp({ ...bodyOf(message), ...flagsFor(kind) });
  }

  #defer(): void {
    const kind = this.#expected;
    this.#deferred = kind;
    this.#calls =
      kind === 'edit' && this.#onMessage
        ? this.#onMessage.deferUpdate()
        : this.#interaction.deferReply(flagsFor(kind));
    // `send` meets a failed deferral later, and reports it.
    this.#calls.catch(() => undefined);
    if (kind !== 'edit') this.#timer = setInterval(() => this.#showProgress(), PROGRESS_EVERY_MS);
  }

  #showProgress(): void {
    const text = this.#progress;
    if (text === undefined) return;
    this.#progress = undefined;
    // A line of progress that is lost is no reason to lose the answer.
    this.#calls = this.#calls.then(() =>
      this.#interaction
        .editReply(plain(typeof text === 'string' ? text : this.say(text)))
        .catch(() => undefined),
    );
    this.#calls.catch(() => undefined);
  }
}
