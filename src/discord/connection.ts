import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIApplication,
  type APIGatewayBotInfo,
  type Client,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  type Interaction,
  Routes,
  Status,
} from 'discord.js';
import type { Config } from '../config.js';
import { Mistake } from '../language/mistake.js';
import type { Log } from '../log.js';
import { type ClaimLogin, createClient } from './client.js';
import type { DiscordClock } from './clock.js';
import type { CommandDefinition } from './definitions.js';
import { loginPause } from './login-ration.js';
import type { Presence } from './presence.js';
import { refusalOf } from './refusal.js';
import { allowsUserInstalls, inviteLink, Registration, userInstallLink } from './registration.js';

const LONGEST_PAUSE_SECONDS = 60;
/** Looking for old commands costs a call for each server. Any others are tidied when such a command is used. */
const TIDIED_AT_START = 25;

const ENDPOINT_WARNING =
  'The application has an Interactions Endpoint URL, so Discord sends every command there and none to Labmate. Clear it on the General Information page at https://discord.com/developers/applications.';

/** Why Discord closed the gateway for good. */
const farewell = (code: GatewayCloseCodes): Mistake =>
  code === GatewayCloseCodes.AuthenticationFailed
    ? new Mistake('bot-token-refused')
    : new Mistake('bot-disconnected', { code, cause: GatewayCloseCodes[code] });

/** How people add the bot: to a server and, if the application allows it, to their own account. */
export interface Links {
  readonly invite: string;
  readonly userInstall: string | undefined;
}

/** What a connection works with. */
export interface ConnectionOptions {
  readonly config: Config;
  readonly token: string;
  readonly definitions: readonly CommandDefinition[];
  readonly onInteraction: (interaction: Interaction) => void;
  readonly claimLogin: ClaimLogin;
  readonly clock: DiscordClock;
  /** Is told which servers have the bot, if the client asks Discord for that. */
  readonly presence: Presence;
  readonly log: Log;
}

/** The bot's link to Discord. Once it is open, discord.js mends it whenever it breaks. */
export class Connection {
  /** Resolves, with the reason, if Discord will no longer have the bot. */
  readonly refused: Promise<Mistake>;
  #refuse: (reason: Mistake) => void = () => undefined;
  #client: Client | undefined;

  constructor(private readonly options: ConnectionOptions) {
    this.refused = new Promise((resolve) => (this.#refuse = resolve));
  }

  /** Whether every shard of this process is connected. */
  get isUp(): boolean {
    return Boolean(
      this.#client?.isReady() && this.#client.ws.shards.every(({ status }) => status === Status.Ready),
    );
  }

  /** Registers the commands, logs in, and gives the links. While Discord is out of reach it keeps trying. */
  async open(): Promise<Links> {
    for (let seconds = 1; ; seconds = Math.min(2 * seconds, LONGEST_PAUSE_SECONDS)) {
      try {
        return await this.#attempt();
      } catch (error) {
        await this.close();
        if (error instanceof Mistake) throw error;
        if (error instanceof DiscordAPIError) throw refusalOf(error);
        this.options.log.warn({ err: error, retryInSeconds: seconds }, 'Discord cannot be reached');
        await sleep(seconds * 1000);
      }
    }
  }

  /** Takes no more interactions. Those already taken can still be answered. */
  async close(): Promise<void> {
    // discord.js reports a gateway that it closes itself as one that it has lost.
    await this.#client
      ?.removeAllListeners(Events.InteractionCreate)
      .removeAllListeners(Events.ShardReconnecting)
      .destroy();
  }

  async #attempt(): Promise<Links> {
    const { config, token, definitions, claimLogin, clock, log } = this.options;
    const client = (this.#client = this.#listen(createClient(config, claimLogin, clock)));

    // Discord rations logins, so whatever can fail without one comes first.
    const application = (await client.rest
      .setToken(token)
      .get(Routes.currentApplication())) as APIApplication;
    if (application.interactions_endpoint_url) log.warn(ENDPOINT_WARNING);
    const registration = new Registration(client.rest, application.id, config.DISCORD_GUILD_ID, log);
    const userInstalls = allowsUserInstalls(application);
    if (config.SHARD_IDS?.includes(0) ?? true) await registration.register(definitions, userInstalls);
    client.on(Events.InteractionCreate, (interaction) => {
      if (interaction.isCommand() && interaction.commandGuildId)
        void registration.tidy(interaction.commandGuildId);
    });

    await this.#awaitRation(client);
    const ready = Promise.all([once(client, Events.ClientReady), client.login(token)]);
    const refusal = await Promise.race([ready.then(() => undefined), this.refused]);
    if (refusal) throw refusal;
    const servers = client.guilds.cache.firstKey(TIDIED_AT_START);
    await Promise.all(servers.map((server) => registration.tidy(server)));
    const personal = userInstalls && !config.DISCORD_GUILD_ID;
    return {
      invite: inviteLink(application.id),
      userInstall: personal ? userInstallLink(application.id) : undefined,
    };
  }

  async #awaitRation({ rest }: Client): Promise<void> {
    const { config, log } = this.options;
    const { shards, session_start_limit: limit } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    const pauseMs = loginPause(limit, config.SHARD_COUNT ?? shards);
    if (pauseMs === 0) return;
    log.warn({ remaining: limit.remaining, waitSeconds: pauseMs / 1000 }, 'few logins are left today');
    await sleep(pauseMs);
  }

  #listen(client: Client): Client {
    const { log, onInteraction, presence } = this.options;
    if (client.options.intents.has(GatewayIntentBits.Guilds)) presence.follow(client);
    return client
      .on(Events.InteractionCreate, onInteraction)
      .on(Events.Error, (err) => log.error({ err }, 'client error'))
      .on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'gateway error'))
      .on(Events.ShardReconnecting, (shard) => log.warn({ shard }, 'gateway lost'))
      .on(Events.ShardResume, (shard) => log.info({ shard }, 'gateway resumed'))
      .on(Events.ShardReady, (shard) => log.info({ shard }, 'gateway connected'))
      .on(Events.ShardDisconnect, ({ code }) => this.#refuse(farewell(code)));
  }
}
