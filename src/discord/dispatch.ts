// Which handler an interaction is for, and what that handler is given.
import {
  type APIApplicationCommandOptionChoice,
  type AutocompleteInteraction,
  MessageFlags,
} from 'discord.js';
import { Mistake } from '../language/mistake.js';
import { clip } from '../language/prose.js';
import { peopleOf } from './caller.js';
import type { Command, Request } from './command.js';
import { isKeptPrivate, isShutOut, mayPost } from './permissions.js';
import type { Answerable } from './responder.js';
import { MOST_OPTIONS } from './rules/limits.js';
import { targetOf } from './target.js';
import { parseCustomId } from './views/custom-id.js';
import type { Reply } from './views/reply.js';

const LONGEST_SUGGESTION = 100;

/** The names come from outside, so one such as "constructor" must find nothing. */
export const own = <T>(handlers: Readonly<Record<string, T>> | undefined, name: string): T | undefined =>
  handlers && Object.hasOwn(handlers, name) ? handlers[name] : undefined;

/** The command that an interaction belongs to. */
export function commandOf<Services>(
  interaction: Answerable | AutocompleteInteraction,
  commands: readonly Command<Services>[],
): Command<Services> | undefined {
  if (interaction.isMessageContextMenuCommand()) {
    return commands.find(({ onMessage }) => onMessage?.name === interaction.commandName);
  }
  const name =
    'commandName' in interaction ? interaction.commandName : parseCustomId(interaction.customId)?.command;
  return commands.find(({ definition }) => definition.name === name);
}

/** Runs the handler of a command, a button, a select or a form. */
export function replyTo<Services>(
  interaction: Answerable,
  command: Command<Services> | undefined,
  given: Omit<Request, 'mayPost' | 'isShutOut'> & Services,
): Reply | Promise<Reply> {
  const request = { ...given, mayPost: mayPost(interaction), isShutOut: () => isShutOut(interaction) };
  if (interaction.isChatInputCommand()) {
    if (!command) throw new Mistake('discord-unknown-command');
    return command.run({ ...request, options: interaction.options });
  }
  if (interaction.isMessageContextMenuCommand()) {
    if (!command?.onMessage) throw new Mistake('discord-unknown-command');
    return command.onMessage.run({ ...request, target: targetOf(interaction) });
  }
  const { action = '', args = [] } = parseCustomId(interaction.customId) ?? {};
  const handler = own(command?.actions, action);
  if (!handler) throw new Mistake('discord-unknown-button');
  const choices = interaction.isStringSelectMenu() ? interaction.values : [];
  return handler({
    ...request,
    args,
    messageId: interaction.message?.id ?? '',
    onPrivateMessage: interaction.message?.flags.has(MessageFlags.Ephemeral) ?? false,
    keptPrivate: isKeptPrivate(interaction),
    choice: choices[0] ?? '',
    choices,
    people: peopleOf(interaction),
    isForm: interaction.isModalSubmit(),
    field: (id) => (interaction.isModalSubmit() ? interaction.fields.getTextInputValue(id) : ''),
  });
}

/** Runs the handler of an option that is being typed, and keeps what Discord has room for. */
export async function suggestionsFor<Services>(
  { options }: AutocompleteInteraction,
  command: Command<Services> | undefined,
  request: Pick<Request, 'caller' | 'say'> & Services,
): Promise<APIApplicationCommandOptionChoice[]> {
  const { name, value: typed } = options.getFocused(true);
  const suggestions = (await own(command?.suggest, name)?.({ ...request, options, typed })) ?? [];
  return suggestions
    .filter(({ value }) => value.length <= LONGEST_SUGGESTION)
    .slice(0, MOST_OPTIONS)
    .map(({ name, value }) => ({ name: clip(name, LONGEST_SUGGESTION), value }));
}
