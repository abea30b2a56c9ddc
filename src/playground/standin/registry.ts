import {
  ApplicationIntegrationType,
  type ApplicationCommandType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import { checked, invalidBody } from './errors.js';
import { idOf, newId } from './ids.js';
import { BOT, contextOf, type Member } from './people.js';
import { commandsBody, type Definition } from './rules/command.js';

/** A command that the bot has registered. */
export type Registered = Definition & {
  readonly id: string;
  readonly application_id: string;
  readonly version: string;
  readonly guild_id?: string;
};

function mayRun(member: Member, command: Registered): boolean {
  const { contexts, integration_types: installs, default_member_permissions: wanted } = command;
  if (contexts && !contexts.includes(contextOf(member))) return false;
  if (member.withoutBot && !installs.includes(ApplicationIntegrationType.UserInstall)) return false;
  if (wanted === null || !member.server || member.overridden) return true;
  const needed = BigInt(wanted) || PermissionFlagsBits.Administrator;
  return (member.permissions & needed) === needed;
}

/** The bot's commands: the global ones, under null, and those of single servers. */
export class Registry {
  readonly #commands = new Map<string | null, Registered[]>();

  constructor(private readonly userInstalls: boolean) {}

  /** The commands registered in one server, or globally. */
  list(serverId: string | null): Registered[] {
    return this.#commands.get(serverId) ?? [];
  }

  /** Replaces the commands of one server, or the global ones. */
  overwrite(serverId: string | null, body: unknown): Registered[] {
    const commands = checked(commandsBody, body).map((definition) => ({
      ...definition,
      id: idOf('command', serverId ?? '', definition.name),
      application_id: BOT.id,
      version: newId(),
      ...(serverId !== null && { guild_id: serverId }),
    }));
    if (
      !this.userInstalls &&
      commands.some((it) => it.integration_types.includes(ApplicationIntegrationType.UserInstall))
    ) {
      throw invalidBody('integration_types: The application does not allow user installs');
    }
    this.#commands.set(serverId, commands);
    return commands;
  }

  /** What typing `/`, or a message's Apps menu, offers this person here. */
  offeredTo(member: Member, type: ApplicationCommandType): Registered[] {
    const local = member.server ? this.list(member.server.id) : [];
    return [...local, ...this.list(null)].filter(
      (command) => command.type === Number(type) && mayRun(member, command),
    );
  }
}
