import { ComponentType } from 'discord-api-types/v10';
import { expect, vi } from 'vitest';
import type { Exchange } from '../../../src/playground/standin/exchange.js';
import { listedFiles, Message, type Contents } from '../../../src/playground/standin/message.js';
import type { Hosted } from '../../../src/playground/standin/media.js';
import type { Button, Control } from '../../../src/playground/standin/rules/message.js';

const opened = ({ name, data, attachment }: Hosted) => ({
  name,
  data: Buffer.from(data),
  description: attachment.description,
  get text() {
    return this.data.toString();
  },
});

/** A button's label, or its emoji if it has no label. */
export const captionOf = (button: Button) => button.label ?? button.emoji!.name;

/** The bot's answer, which is a message or a form, or a post of its own. As on a screen, a message shows each later edit; `frozen` stops that. */
export class Reply {
  readonly #message;

  constructor(
    private readonly origin: Exchange | Message,
    private readonly fixed?: Contents,
  ) {
    this.#message = origin instanceof Message ? origin : [...origin.messages].at(-1);
  }

  get exchange() {
    if (this.origin instanceof Message) throw new Error('This is a post, which answers no interaction.');
    return this.origin;
  }

  /** Waits until an edit makes its text match. */
  async shows(text: string | RegExp) {
    await vi.waitFor(() => expect(this.text).toMatch(text), 30_000);
    return this;
  }

  /** The reply as it stands now, like the screen of a device that has gone offline. */
  frozen() {
    return new Reply(this.origin, this.contents);
  }

  get message() {
    if (!this.#message)
      throw new Error(`The bot answered with the form "${this.form.title}", not a message.`);
    return this.#message;
  }

  get contents() {
    return this.fixed ?? this.message.contents;
  }

  /** Whether only the person who asked can see it. */
  get private() {
    return this.message.isPrivate;
  }

  /** Whether it redrew the message that was pressed, rather than posting a new one. */
  get inPlace() {
    return this.message === this.exchange.source;
  }

  /** Whether "thinking" came first. */
  get deferred() {
    return [5, 6].includes(this.exchange.response!);
  }

  get embeds() {
    return this.contents.embeds;
  }

  /** All its words, a part to a line, with their Markdown as it was sent. */
  get text() {
    const parts = this.embeds.flatMap(({ author, title, description, fields = [], footer }) => [
      ...[author?.name, title, description],
      ...fields.flatMap(({ name, value }) => [name, value]),
      footer?.text,
    ]);
    return [this.contents.content, ...parts].filter(Boolean).join('\n');
  }

  /** Every button and select, as it was sent. */
  get controls(): Control[] {
    return this.contents.rows.flatMap(({ components }) => components);
  }

  /** The captions of the buttons that can be pressed. */
  get buttons() {
    return this.controls.flatMap((it) =>
      it.type === ComponentType.Button && !it.disabled ? captionOf(it) : [],
    );
  }

  /** The labels that its selects offer. */
  get choices() {
    const selects = this.controls.filter((it) => it.type === ComponentType.StringSelect);
    return selects.flatMap(({ disabled, options }) => (disabled ? [] : options.map(({ label }) => label)));
  }

  /** The files that can be downloaded from it: `name`, `data` and `text`. */
  get files() {
    return listedFiles(this.contents).map(opened);
  }

  /** The files that its embeds show as pictures. */
  get pictures() {
    const listed = listedFiles(this.contents);
    return this.contents.files.filter((file) => !listed.includes(file)).map(opened);
  }

  /** The form that the bot opened, with the labels of its inputs. */
  get form() {
    if (!this.exchange.form) throw new Error(`The bot answered with a message, not a form:\n${this.text}`);
    const { title, components } = this.exchange.form.body;
    const fields = components.filter((it) => it.type === ComponentType.Label);
    return { title, fields, labels: fields.map(({ label }) => label) };
  }
}
