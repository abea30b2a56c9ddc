import { type AutocompleteInteraction, type Interaction, InteractionResponseType } from 'discord.js';
import { Mistake } from '../language/mistake.js';
import { english, type Say } from '../language/say.js';
import type { Log } from '../log.js';
import { download } from './attachments.js';
import { callerOf, serverOf } from './caller.js';
import type { DiscordClock } from './clock.js';
import type { Command } from './command.js';
import { commandOf, replyTo, suggestionsFor } from './dispatch.js';
import { type Ending, recover, unsent } from './failures.js';
import { Gate } from './gate.js';
import { InteractionApi } from './interaction-api.js';
import { type Answerable, Responder } from './responder.js';
import { Shrinker } from './shrinker.js';

const OVERLOAD_WARNING_EVERY_MS = 10_000;

/** What a router works with. */
export interface RouterOptions<Services> {
  readonly commands: readonly Command<Services>[];
  /** What the handlers are given to serve this person. */
  readonly services: (userId: string) => Services;
  readonly apiUrl: string;
  readonly clock: DiscordClock;
  readonly log: Log;
  /** The language for a server, or for a person elsewhere, whose Discord locale is given. It never throws. */
  readonly language: (serverId: string | null, locale: string) => Promise<Say>;
  /** The role whose holders are a server's teachers, if any. It never throws. */
  readonly teachersRole: (serverId: string | null) => Promise<string | null>;
  /** Is told of each interaction when it ends. */
  readonly observe: (command: string, ending: Ending, seconds: number) => void;
}

/** An interaction whose turn has come. */
interface Admitted<Services> {
  readonly command: Command<Services> | undefined;
  /** What names it in the log. */
  readonly context: object;
}

const isRouted = (
  interaction: Interaction,
): interaction is Interaction & (Answerable | AutocompleteInteraction) =>
  interaction.isChatInputCommand() ||
  interaction.isMessageContextMenuCommand() ||
  interaction.isMessageComponent() ||
  interaction.isModalSubmit() ||
  interaction.isAutocomplete();

/** Takes each interaction to its handler, and is the one boundary at which any failure becomes a reply. */
export class Router<Services> {
  readonly #inFlight = new Set<Promise<void>>();
  /** What fails each handler that is still at work. */
  readonly #interrupts = new Set<(reason: Mistake) => void>();
  readonly #gate: Gate;
  readonly #api: InteractionApi;
  readonly #shrinker: Shrinker;
  #warnedAt = -Infinity;

  constructor(private readonly options: RouterOptions<Services>) {
    this.#gate = new Gate(options.clock);
    this.#api = new InteractionApi(options.apiUrl, options.clock);
    this.#shrinker = new Shrinker(this.#api);
  }

  /** Begins to answer an interaction. It never throws. */
  readonly take = (interaction: Interaction): void => {
    if (!isRouted(interaction)) return;
    const work = this.#serve(interaction).finally(() => this.#inFlight.delete(work));
    this.#inFlight.add(work);
  };

  /** Waits for the interactions already taken. */
  async drain(): Promise<void> {
    await Promise.all(this.#inFlight);
  }

  /** Stops waiting for the handlers that are still at work, and tells their people why. */
  interrupt(): void {
    for (const interrupt of this.#interrupts) interrupt(new Mistake('bot-restarting'));
  }

  #interruptible<T>(work: T | Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#interrupts.add(reject);
      void Promise.resolve(work)
        .then(resolve, reject)
        .then(() => this.#interrupts.delete(reject));
    });
  }

  async #serve(interaction: Answerable | AutocompleteInteraction): Promise<void> {
    const { commands, clock, log, observe } = this.options;
    const began = performance.now();
    const command = commandOf(interaction, commands);
    const context = { interaction: interaction.id, command: command?.definition.name ?? 'unknown' };

    const made = interaction.createdTimestamp;
    clock.heard(made);
    const leave = await this.#gate.enter(() => clock.ageOf(made));
    let ending: Ending = 'dropped';
    if (!leave) this.#warnOfOverload();
    else if (interaction.isAutocomplete()) ending = await this.#suggest(interaction, { command, context });
    else ending = await this.#answer(interaction, { command, context });
    leave?.();

    const ms = performance.now() - began;
    log.debug({ ...context, ending, ms: Math.round(ms) }, 'interaction');
    observe(context.command, ending, ms / 1000);
  }

  async #answer(interaction: Answerable, { command, context }: Admitted<Services>): Promise<Ending> {
    const { services, apiUrl, clock, log } = this.options;
    const responder = new Responder(interaction, english, this.#api, clock, this.#shrinker);
    try {
      const [say, teachersRoleId] = await this.#profileOf(interaction);
      responder.say = say;
      await responder.confirm();
      const work = replyTo(interaction, command, {
        ...services(interaction.user.id),
        caller: { ...callerOf(interaction, responder.confirm), language: say.language, teachersRoleId },
        say,
        replyKey: `${interaction.applicationId}/${interaction.token}`,
        uploadLimit: interaction.attachmentSizeLimit,
        download: (attachment, maxBytes) => download(attachment, maxBytes, apiUrl),
        expect: responder.expect,
        progress: responder.progress,
      });
      const reply = await this.#interruptible(work);
      await responder.send(reply);
      if (reply.kind === 'form') return 'answered';
      // The reply stands whatever becomes of this, so no apology may take its place.
      return await responder.follow(reply).then(
        () => 'answered',
        (error: unknown) => unsent(error, log.child(context)),
      );
    } catch (error) {
      return await recover(error, responder, log.child(context));
    } finally {
      responder.close();
    }
  }

  async #suggest(
    interaction: AutocompleteInteraction,
    { command, context }: Admitted<Services>,
  ): Promise<Ending> {
    const { services, log } = this.options;
    const [say, teachersRoleId] = await this.#profileOf(interaction);
    const request = {
      ...services(interaction.user.id),
      caller: { ...callerOf(interaction), teachersRoleId },
      say,
    };
    let ending: Ending = 'answered';
    // A list of suggestions has no room for a sentence. Sending the command will bring one.
    const choices = await suggestionsFor(interaction, command, request).catch((err: unknown) => {
      ending = err instanceof Mistake ? 'mistake' : 'failed';
      if (ending === 'failed') log.error({ ...context, err }, 'failed');
      return [];
    });
    return this.#api
      .respond(interaction, InteractionResponseType.ApplicationCommandAutocompleteResult, { choices })
      .then(
        () => ending,
        (error: unknown) => unsent(error, log.child(context)),
      );
  }

  #profileOf(interaction: Answerable | AutocompleteInteraction): Promise<[Say, string | null]> {
    const serverId = serverOf(interaction);
    const locale = (serverId && interaction.guildLocale) || interaction.locale;
    return Promise.all([this.options.language(serverId, locale), this.options.teachersRole(serverId)]);
  }

  #warnOfOverload(): void {
    if (performance.now() - this.#warnedAt < OVERLOAD_WARNING_EVERY_MS) return;
    this.#warnedAt = performance.now();
    this.options.log.warn('interactions are expiring before their turn');
  }
}
