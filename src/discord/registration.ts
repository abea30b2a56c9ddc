import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplication,
  ApplicationIntegrationType,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { Mistake } from '../language/mistake.js';
import type { Log } from '../log.js';
import { type CommandDefinition, everywhere, inOneServer } from './definitions.js';
import { NEEDED_PERMISSIONS } from './permissions.js';

/** What Discord adds to a command that it has stored. */
const ADDED = ['id', 'application_id', 'guild_id', 'version', 'dm_permission', 'default_permission'];

/** The link with which an admin adds the bot to a server. */
export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${NEEDED_PERMISSIONS}`;
}

/** The link with which someone adds the commands to their own account. */
export const userInstallLink = (applicationId: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=applications.commands&integration_type=1`;

/** Whether people may add an application to their own accounts. */
export const allowsUserInstalls = ({ integration_types_config: installs = {} }: APIApplication): boolean =>
  ApplicationIntegrationType.UserInstall in installs;

/** Commands by name, without what Discord adds and without the empty values that it may leave out. */
function comparable(commands: readonly CommandDefinition[]): unknown {
  const isEmpty = (value: unknown): boolean =>
    value === null || value === false || value === '' || (Array.isArray(value) && value.length === 0);
  const sorted = commands.toSorted((one, other) => one.name.localeCompare(other.name));
  return JSON.parse(
    JSON.stringify(sorted, (key, value: unknown) =>
      key && (ADDED.includes(key) || isEmpty(value)) ? undefined : value,
    ),
  );
}

/** The bot's commands, as Discord holds them: globally, or in the one server that `serverId` names. */
export class Registration {
  /** The servers whose commands have been looked at since the start. */
  readonly #tidied = new Set<string>();

  constructor(
    private readonly rest: REST,
    private readonly applicationId: string,
    private readonly serverId: string | undefined,
    private readonly log: Log,
  ) {}

  /** Registers the commands where they belong. In one server, global ones would show beside them, so those go. */
  async register(definitions: readonly CommandDefinition[], userInstalls: boolean): Promise<void> {
    const { serverId, log } = this;
    const wanted = this.#placed(definitions, userInstalls);
    if (await this.#inServer(this.#overwrite(serverId, wanted)))
      log.info({ commands: definitions.length }, 'registered commands');
    if (serverId && (await this.#overwrite(undefined, [])))
      log.warn('removed the global commands, since DISCORD_GUILD_ID is set');
  }

  /** How many commands Discord has where these belong, and the names of those that differ. It changes nothing. */
  async compare(
    definitions: readonly CommandDefinition[],
    userInstalls: boolean,
  ): Promise<{ held: number; differing: string[] }> {
    const [held, wanted] = [
      await this.#inServer(this.#held(this.serverId)),
      this.#placed(definitions, userInstalls),
    ];
    const named = (commands: CommandDefinition[], name: string): unknown =>
      comparable(commands.filter((command) => command.name === name));
    const names = [...new Set([...wanted, ...held].map(({ name }) => name))];
    const differing = names.filter((name) => !isDeepStrictEqual(named(held, name), named(wanted, name)));
    return { held: held.length, differing };
  }

  /** Removes any commands that an earlier DISCORD_GUILD_ID left in a server. It never throws. */
  async tidy(server: string): Promise<void> {
    if (server === this.serverId || this.#tidied.has(server)) return;
    this.#tidied.add(server);
    try {
      if (await this.#overwrite(server, [])) this.log.info({ server }, 'removed a server’s own commands');
    } catch (err) {
      this.#tidied.delete(server);
      this.log.warn({ err, server }, 'could not look for old commands');
    }
  }

  /** Says whether there was a difference. Discord rations the creation of commands, so nothing else is written. */
  async #overwrite(server: string | undefined, body: readonly CommandDefinition[]): Promise<boolean> {
    if (isDeepStrictEqual(comparable(await this.#held(server)), comparable(body))) return false;
    await this.rest.put(this.#routeOf(server), { body });
    return true;
  }

  async #held(server: string | undefined): Promise<CommandDefinition[]> {
    const query = new URLSearchParams({ with_localizations: 'true' });
    return (await this.rest.get(this.#routeOf(server), { query })) as CommandDefinition[];
  }

  #routeOf(server: string | undefined): `/${string}` {
    return server
      ? Routes.applicationGuildCommands(this.applicationId, server)
      : Routes.applicationCommands(this.applicationId);
  }

  #placed(definitions: readonly CommandDefinition[], userInstalls: boolean): CommandDefinition[] {
    return definitions.map((it) => (this.serverId ? inOneServer(it) : everywhere(it, userInstalls)));
  }

  /** Explains a call that fails because the bot is not in the one server. */
  #inServer<T>(call: Promise<T>): Promise<T> {
    return call.catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.MissingAccess)) throw error;
      throw new Mistake('bot-not-in-server', { invite: inviteLink(this.applicationId) });
    });
  }
}
