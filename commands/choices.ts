import type { SlashCommandStringOption } from '@discordjs/builders';
import type { CommandRequest } from './command.js';

/** An option that takes one of a few words: how to define it, and how to read it with its type. */
export interface Choices<Value> {
  readonly define: (option: SlashCommandStringOption) => SlashCommandStringOption;
  readonly read: (request: CommandRequest) => Value | undefined;
}

/** Describes an option that takes one of `values`. */
export const choices = <const Value extends string>(
  name: string,
  description: string,
  values: readonly Value[],
): Choices<Value> => ({
  define: (option) =>
    option
      .setName(name)
      .setDescription(description)
      .addChoices(values.map((value) => ({ name: value, value }))),
  read: ({ options }) => values.find((value) => value === options.getString(name)),
});
