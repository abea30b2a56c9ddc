import { InteractionContextType, PermissionFlagsBits } from 'discord-api-types/v10';
import { checked } from './errors.js';
import { idOf, newId } from './ids.js';
import { BOT, type Member } from './people.js';
import { commandsBody, type Definition } from './rules/command.js';

/** A slash command that the bot has registered. */
export interface Registered extends Definition {
  readonly id: string;
  readonly application_id: string;
  readonly version: string;
  readonly guild_id?: string;
}

function mayRun(member: Member, { contexts, default_member_permissions: wanted }: Registered): boolean {
  const context = member.server ? InteractionContextType.Guild : InteractionContextType.BotDM;
  if (contexts && !contexts.includes(context)) return false;
  if (wanted === null || !member.server || member.overridden) return true;
  const needed = BigInt(wanted) || PermissionFlagsBits.Administrator;
  return (member.permissions & needed) === needed;
}

/** The bot's commands: the global ones, under null, and those of single servers. */
export class Registry {
  readonly #commands = new Map<string | null, Registered[]>();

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
    this.#commands.set(serverId, commands);
    return commands;
  }

  /** What typing `/` offers this person here. */
  offeredTo(member: Member): Registered[] {
    const local = member.server ? this.list(member.server.id) : [];
    return [...local, ...this.list(null)].filter((command) => mayRun(member, command));
  }
}
