import { ApplicationCommandOptionType, ApplicationCommandType, InteractionType } from 'discord-api-types/v10';
import { NotAllowed } from './errors.js';
import { Exchange, type Form } from './exchange.js';
import type { Delivery } from './gateway.js';
import {
  commandData,
  controlData,
  formData,
  makeInteraction,
  messageCommandData,
  type Answers,
} from './interaction.js';
import type { Upload } from './media.js';
import { Message } from './message.js';
import { readOptions, readUnfinished } from './options.js';
import { BOT, type Member } from './people.js';
import type { Registered } from './registry.js';
import type { Control } from './rules/message.js';
import { parseLine, usagesOf, type Line, type Usage } from './typing.js';
import type { World } from './world.js';

function unknownCommand(text: string, usages: readonly Usage[]): NotAllowed {
  const [word = ''] = text.trim().split(/\s/);
  const subcommands = usages
    .filter(({ path }) => `/${path[0]}` === word)
    .map(({ path }) => path.slice(1).join(' '));
  if (subcommands.length > 0) return new NotAllowed(`${word} needs one of: ${subcommands.join(', ')}.`);
  return new NotAllowed(
    word.startsWith('/') ? `There is no command ${word} here.` : 'A command starts with /.',
  );
}

/** A person's place at Discord's app. Each action sends an interaction at once, or throws `NotAllowed`. */
export class Seat {
  constructor(
    private readonly discord: World,
    readonly member: Member,
    private readonly delivery: Delivery = 'once',
  ) {}

  /** What typing `/` offers. */
  get usages(): Usage[] {
    return usagesOf(this.discord.registry.offeredTo(this.member, ApplicationCommandType.ChatInput));
  }

  /** What a message's Apps menu offers. */
  get messageCommands(): Registered[] {
    return this.discord.registry.offeredTo(this.member, ApplicationCommandType.Message);
  }

  /** The same seat, with its interactions delivered in another way. */
  delivering(delivery: Delivery): Seat {
    return new Seat(this.discord, this.member, delivery);
  }

  /** Runs a line such as `/game start mode:daily`, with each file under the name of its option. */
  type(text: string, uploads: Readonly<Record<string, Upload>> = {}): Exchange {
    const { command, line } = this.#parse(text);
    const files = Object.entries(uploads).map(([option, it]) => ({ option, ...this.discord.media.host(it) }));
    const namesPeople = line.usage.options.some(({ type }) => type === ApplicationCommandOptionType.User);
    const people = namesPeople ? this.discord.servers.neighboursOf(this.member) : [];
    const options = readOptions(line, new Map(files.map((it) => [it.option, it.attachment.id])), people);
    const data = commandData(command, line.usage.path.slice(1), options, {
      server: this.member.server,
      people,
      files,
    });
    return this.send(InteractionType.ApplicationCommand, data);
  }

  /** Asks for suggestions for the last option of a line such as `/game start deck:bio`. They come as `choices`. */
  complete(text: string): Exchange {
    const { command, line } = this.#parse(text);
    const data = commandData(command, line.usage.path.slice(1), readUnfinished(line), {
      server: this.member.server,
      people: [],
      files: [],
    });
    return this.send(InteractionType.ApplicationCommandAutocomplete, data);
  }

  /** Writes a message of their own, which the bot does not hear. A mention of the bot adds it to a thread. */
  write(text: string, uploads: readonly Upload[] = []): Message {
    if (text.trim() === '' && uploads.length === 0)
      throw new NotAllowed('A message needs some text or a file.');
    this.#reopen();
    if (text.includes(`<@${BOT.id}>`)) this.discord.channels.threads.join(this.member.channel.id);
    return Message.from(
      this.member,
      text.trim(),
      uploads.map((it) => this.discord.media.host(it)),
    );
  }

  /** Chooses a command from a message's Apps menu. */
  apply(name: string, message: Message): Exchange {
    const command = this.messageCommands.find((it) => it.name === name);
    if (!command) throw new NotAllowed(`There is no command ${name} for messages here.`);
    if (!message.visibleTo(this.member)) throw new NotAllowed('That message cannot be seen from here.');
    return this.send(InteractionType.ApplicationCommand, messageCommandData(command, message));
  }

  /** Presses a button, or chooses `values` in a select. `rows` may be those of a screen that is out of date. */
  use(
    message: Message,
    customId: string,
    values: readonly string[] = [],
    rows = message.contents.rows,
  ): Exchange {
    if (!message.visibleTo(this.member)) throw new NotAllowed('That message cannot be seen from here.');
    const control: Control | undefined = rows
      .flatMap(({ components }) => components)
      .find((it) => it.custom_id === customId);
    if (!control || control.disabled) throw new NotAllowed('That button or select can no longer be used.');
    const data = controlData(control, values, () => this.discord.servers.neighboursOf(this.member));
    return this.send(InteractionType.MessageComponent, data, message);
  }

  /** Sends a form. */
  submit({ body, source }: Form, answers: Answers): Exchange {
    return this.send(InteractionType.ModalSubmit, formData(body, answers), source);
  }

  /** Sends an interaction unchecked, such as a press on a button of another release. */
  send(type: InteractionType, data: object, source?: Message): Exchange {
    const { exchanges, channels, gateway, media, uploadLimit, endpointUrl } = this.discord;
    this.#reopen();
    const exchange = new Exchange(type, this.member, source, media);
    exchanges.add(exchange.on('message', channels.keep));
    if (endpointUrl) return exchange;
    gateway.deliver(
      this.member.server?.id ?? null,
      makeInteraction(exchange, data, uploadLimit, channels.permissionsIn(this.member)),
      this.delivery,
    );
    return exchange;
  }

  /** Nothing can be done in an archived thread until it is reopened. */
  #reopen(): void {
    this.discord.channels.threads.reopen(this.member.channel.id, this.member.permissions);
  }

  #parse(text: string): { command: Registered; line: Line } {
    const commands = this.discord.registry.offeredTo(this.member, ApplicationCommandType.ChatInput);
    const line = parseLine(text, usagesOf(commands));
    const command = commands.find(({ name }) => name === line?.usage.path[0]);
    if (!line || !command) throw unknownCommand(text, this.usages);
    return { command, line };
  }
}
