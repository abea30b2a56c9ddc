import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { ComponentType, InteractionType } from 'discord-api-types/v10';
import type { Exchange } from '../../../src/playground/standin/exchange.js';
import type { Delivery } from '../../../src/playground/standin/gateway.js';
import type { Upload } from '../../../src/playground/standin/media.js';
import type { Message } from '../../../src/playground/standin/message.js';
import type { Seat } from '../../../src/playground/standin/seat.js';
import { captionOf, Reply } from './reply.js';

/** A file to attach: its path, or its name and contents with any `fault` or `claimedSize`. */
export type Attached = string | (Omit<Upload, 'data'> & { data: string | Uint8Array });

/** Trouble on the way: `delivery` repeats the interaction, and `expired` kills its token before the bot answers. */
export interface Trouble {
  delivery?: Delivery;
  expired?: boolean;
}

const upload = (file: Attached): Upload =>
  typeof file === 'string'
    ? { name: basename(file), data: readFileSync(file) }
    : { ...file, data: Buffer.from(file.data) };

const fits = (wanted: string | RegExp, text = '') =>
  typeof wanted === 'string' ? text === wanted : wanted.test(text);

/** After "thinking", lines of plain text only show progress. The answer is the first thing with an embed. */
function isComplete({ state, response, messages }: Exchange) {
  if (state !== 'answered') return false;
  return ![5, 6].includes(response!) || [...messages].at(-1)!.contents.embeds.length > 0;
}

/**
 * Someone using Discord. Each action is sent before the call returns, so two calls in a `Promise.all` race.
 * It resolves to the bot's answer, and rejects if Discord's app would not allow it or the bot does not respond.
 */
export class Person {
  constructor(
    /** For tests that want the bare interaction, without waiting for its answer. */
    readonly seat: Seat,
    private readonly explain: () => string,
    private readonly expired = false,
  ) {}

  get id() {
    return this.seat.member.user.id;
  }

  /** Null in direct messages. */
  get serverId() {
    return this.seat.member.server?.id ?? null;
  }

  /** What typing `/` offers them, as in `/mastermind guess`. */
  get commands() {
    return this.seat.usages.map(({ path }) => `/${path.join(' ')}`);
  }

  /** The same person, with trouble on the way to the bot. */
  with({ delivery = 'once', expired = false }: Trouble) {
    return new Person(this.seat.delivering(delivery), this.explain, expired);
  }

  /** Runs a command, as in `type('/match each:true', { file: 'examples/test.txt' })`. */
  async type(text: string, files: Record<string, Attached> = {}) {
    const uploads = Object.entries(files).map(([option, file]) => [option, upload(file)]);
    return this.answerTo(this.seat.type(text, Object.fromEntries(uploads)));
  }

  /** What the bot suggests for the last option of a line such as `/hangman deck:bio`: each `name` and `value`. */
  async suggestions(text: string) {
    return (await this.answerTo(this.seat.complete(text))).exchange.choices!;
  }

  /** Writes an ordinary message, for someone to use a message command on. */
  write(text: string, ...files: Attached[]) {
    return this.seat.write(text, files.map(upload));
  }

  /** Chooses a command, such as Solve, from a message's Apps menu. */
  async apply(name: string, message: Message) {
    return this.answerTo(this.seat.apply(name, message));
  }

  /** Presses the button with this label or emoji. */
  async press(reply: Reply, caption: string | RegExp) {
    const button = reply.controls.find(
      (it) =>
        it.type === ComponentType.Button && (fits(caption, captionOf(it)) || fits(caption, it.emoji?.name)),
    );
    if (!button) throw new Error(`There is no button ${caption} among [${reply.buttons}] on:\n${reply.text}`);
    return this.answerTo(this.seat.use(reply.message, button.custom_id!, [], reply.contents.rows));
  }

  /** Chooses the option with this label or value, in whichever select offers it. */
  async choose(reply: Reply, choice: string) {
    return this.chooseAll(reply, choice);
  }

  /** Chooses several options at once, in the first select that offers them all. */
  async chooseAll(reply: Reply, ...choices: string[]) {
    for (const select of reply.controls.filter((it) => it.type === ComponentType.StringSelect)) {
      const values = choices.flatMap(
        (it) => select.options.find(({ label, value }) => label === it || value === it)?.value ?? [],
      );
      if (values.length < choices.length) continue;
      return this.answerTo(this.seat.use(reply.message, select.custom_id, values, reply.contents.rows));
    }
    throw new Error(`There is no option ${choices} among [${reply.choices}] on:\n${reply.text}`);
  }

  /** Chooses people in the user select with this placeholder. */
  async choosePeople(reply: Reply, placeholder: string | RegExp, ...people: Person[]) {
    const select = reply.controls.find(
      (it) => it.type === ComponentType.UserSelect && fits(placeholder, it.placeholder),
    );
    if (!select) throw new Error(`There is no user select ${placeholder} on:\n${reply.text}`);
    const ids = people.map(({ id }) => id);
    return this.answerTo(this.seat.use(reply.message, select.custom_id!, ids, reply.contents.rows));
  }

  /** Fills in a form and sends it. Each answer is under its input's label or custom id. */
  async submit(reply: Reply, answers: Record<string, string>) {
    const { fields, labels } = reply.form;
    const byId = Object.entries(answers).map(([key, answer]) => {
      const field = fields.find(({ label, component }) => label === key || component.custom_id === key);
      if (!field) throw new Error(`There is no input ${key} among [${labels}].`);
      return [field.component.custom_id, answer];
    });
    return this.answerTo(this.seat.submit(reply.exchange.form!, Object.fromEntries(byId)));
  }

  /** Presses a button with any custom id, or chooses a value in such a select, as if another release had put it on this message. */
  async pressId(reply: Reply, customId: string, value?: string) {
    const control = value
      ? { component_type: ComponentType.StringSelect, values: [value] }
      : { component_type: ComponentType.Button };
    const data = { ...control, custom_id: customId };
    return this.answerTo(this.seat.send(InteractionType.MessageComponent, data, reply.message));
  }

  /** Waits for the answer to an interaction that was sent through `seat`. */
  async answerTo(exchange: Exchange) {
    if (this.expired) exchange.expire();
    if (await exchange.until(() => isComplete(exchange))) return new Reply(exchange);
    throw new Error(`The application did not respond.\n${this.explain()}`);
  }
}
