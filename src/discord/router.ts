import { randomBytes } from 'node:crypto';
import { DiscordAPIError, type Interaction, RESTJSONErrorCodes } from 'discord.js';
import { english } from '../core/language/say.js';
import { Mistake } from '../core/mistake.js';
import type { Log } from '../log.js';
import { parseCustomId } from '../views/custom-id.js';
import { post, type Reply } from '../views/reply.js';
import { note } from '../views/style.js';
import { download } from './attachments.js';
import { callerOf } from './caller.js';
import type { Command, Request } from './command.js';
import { type Answerable, Responder } from './responder.js';

/** How an interaction ended. `unanswerable` means that it had expired, or that another process answered first. */
export type Ending = 'answered' | 'mistake' | 'failed' | 'unanswerable';

/** What a router works with. */
export interface Routing<Services> {
  readonly commands: readonly Command<Services>[];
  readonly services: Services;
  readonly apiUrl: string;
  readonly log: Log;
  /** Is told of each interaction when it ends. */
  readonly observe: (command: string, ending: Ending, seconds: number) => void;
}

const isUnanswerable = (error: unknown): boolean =>
  error instanceof DiscordAPIError &&
  (error.code === RESTJSONErrorCodes.UnknownInteraction ||
    error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged);

/** Takes each interaction to its handler, and is the one boundary at which any failure becomes a reply. */
export class Router<Services> {
  readonly #inFlight = new Set<Promise<void>>();

  constructor(private readonly routing: Routing<Services>) {}

  /** Begins to answer an interaction. It never throws. */
  readonly take = (interaction: Interaction): void => {
    if (
      !interaction.isChatInputCommand() &&
      !interaction.isMessageComponent() &&
      !interaction.isModalSubmit()
    )
      return;
    const work = this.#answer(interaction).finally(() => this.#inFlight.delete(work));
    this.#inFlight.add(work);
  };

  /** Waits for the interactions already taken. */
  async drain(): Promise<void> {
    await Promise.all(this.#inFlight);
  }

  async #answer(interaction: Answerable): Promise<void> {
    const began = performance.now();
    const name = interaction.isChatInputCommand()
      ? interaction.commandName
      : parseCustomId(interaction.customId)?.command;
    const command = this.routing.commands.find(({ definition }) => definition.name === name);
    const context = { interaction: interaction.id, command: command?.definition.name ?? 'unknown' };
    const responder = new Responder(interaction, english);
    let ending: Ending = 'answered';
    try {
      await responder.send(await this.#handle(interaction, command, responder));
    } catch (error) {
      ending = await this.#recover(error, responder, this.routing.log.child(context));
    }
    const ms = performance.now() - began;
    this.routing.log.debug({ ...context, ending, ms: Math.round(ms) }, 'interaction');
    this.routing.observe(context.command, ending, ms / 1000);
  }

  #handle(
    interaction: Answerable,
    command: Command<Services> | undefined,
    responder: Responder,
  ): Reply | Promise<Reply> {
    const request: Request & Services = {
      ...this.routing.services,
      caller: callerOf(interaction),
      say: english,
      uploadLimit: interaction.attachmentSizeLimit,
      download: (attachment, maxBytes) => download(attachment, maxBytes, this.routing.apiUrl),
      expect: responder.expect,
      progress: responder.progress,
    };
    if (interaction.isChatInputCommand()) {
      if (!command) throw new Mistake('discord-unknown-command');
      return command.run({ ...request, options: interaction.options });
    }
    const { action = '', args = [] } = parseCustomId(interaction.customId) ?? {};
    const handler = Object.entries(command?.actions ?? {}).find(([name]) => name === action)?.[1];
    if (!handler) throw new Mistake('discord-unknown-button');
    return handler({
      ...request,
      args,
      choice: interaction.isStringSelectMenu() ? (interaction.values[0] ?? '') : '',
      field: (id) => (interaction.isModalSubmit() ? interaction.fields.getTextInputValue(id) : ''),
    });
  }

  async #recover(error: unknown, responder: Responder, log: Log): Promise<Ending> {
    try {
      if (isUnanswerable(error)) throw error;
      if (error instanceof Mistake) {
        await responder.send(post(note(english(error.phrase), 'warning'), 'private'));
        return 'mistake';
      }
      const reference = randomBytes(4).toString('hex');
      log.error({ err: error, reference }, 'failed');
      const apology = english('discord-apology', { reference });
      await responder.send(post(note(apology, 'bad'), 'private'));
      return 'failed';
    } catch (unsent) {
      log.warn({ err: unsent }, 'could not answer');
      return isUnanswerable(unsent) ? 'unanswerable' : 'failed';
    }
  }
}
