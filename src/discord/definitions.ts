// What is registered with Discord, and where each command is offered.
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIApplicationCommandsJSONBody,
} from 'discord.js';
import type { Command } from './command.js';
import { localised } from './descriptions.js';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

/** A slash command or a message command, as Discord takes it. */
export type CommandDefinition = RESTPostAPIApplicationCommandsJSONBody;

/** The slash commands, and then the message commands. */
export const definitionsOf = <Services>(commands: readonly Command<Services>[]): CommandDefinition[] => [
  ...commands.map(({ definition }) => localised(definition.toJSON())),
  ...commands.flatMap(({ onMessage }) =>
    onMessage ? { type: ApplicationCommandType.Message as const, name: onMessage.name } : [],
  ),
];

/** Whether a command is of use only where a server has added Labmate. It says so by naming its contexts or installs. */
export const needsServer = (definition: CommandDefinition): boolean =>
  Boolean(definition.contexts ?? definition.integration_types);

/**
 * A command for every server and for direct messages. Where the application allows user installs it also goes
 * wherever people do, unless it needs a server.
 */
export function everywhere(definition: CommandDefinition, userInstalls: boolean): CommandDefinition {
  const portable = userInstalls && !needsServer(definition);
  return {
    ...definition,
    integration_types: portable ? [GuildInstall, UserInstall] : [GuildInstall],
    contexts: definition.contexts ?? (portable ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM]),
  };
}

/** A command for one server. */
export const inOneServer = (definition: CommandDefinition): CommandDefinition => ({
  ...definition,
  integration_types: undefined,
  contexts: undefined,
});
