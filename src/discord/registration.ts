import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  PermissionFlagsBits,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  Routes,
} from 'discord.js';
import { Mistake } from '../core/mistake.js';

/** What Discord adds to a command that it has stored. */
const ADDED = ['id', 'application_id', 'guild_id', 'version', 'dm_permission', 'default_permission'];

/** The link with which an admin adds the bot to a server. */
export function inviteLink(applicationId: string): string {
  const permissions = PermissionFlagsBits.EmbedLinks | PermissionFlagsBits.AttachFiles;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** Commands by name, without what Discord adds and without the empty values that it may leave out. */
function comparable(commands: readonly Definition[]): unknown {
  const isEmpty = (value: unknown): boolean =>
    value === null || value === false || (Array.isArray(value) && value.length === 0);
  const sorted = commands.toSorted((one, other) => one.name.localeCompare(other.name));
  return JSON.parse(
    JSON.stringify(sorted, (key, value: unknown) =>
      key && (ADDED.includes(key) || isEmpty(value)) ? undefined : value,
    ),
  );
}

/** A global command is offered in the servers that added the bot and, unless it says otherwise, in direct messages. */
const global = (definition: Definition): Definition => ({
  ...definition,
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: definition.contexts ?? [InteractionContextType.Guild, InteractionContextType.BotDM],
});

const local = (definition: Definition): Definition => ({
  ...definition,
  integration_types: undefined,
  contexts: undefined,
});

/** Registers commands globally or in one server, and says whether it had to: Discord rations their creation. */
export async function register(
  rest: REST,
  applicationId: string,
  serverId: string | undefined,
  definitions: readonly Definition[],
): Promise<boolean> {
  const route = serverId
    ? Routes.applicationGuildCommands(applicationId, serverId)
    : Routes.applicationCommands(applicationId);
  const body = definitions.map(serverId ? local : global);
  try {
    if (isDeepStrictEqual(comparable((await rest.get(route)) as Definition[]), comparable(body)))
      return false;
    await rest.put(route, { body });
    return true;
  } catch (error) {
    if (!(error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.MissingAccess)) throw error;
    throw new Mistake('bot-not-in-server', { invite: inviteLink(applicationId) });
  }
}
