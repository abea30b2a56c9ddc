import type * as discord from '../src/discord/command.js';

/** What the handlers work with. */
export type Services = object;

export type CommandRequest = discord.CommandRequest & Services;
export type ActionRequest = discord.ActionRequest & Services;

/** A slash command, with what `/help` says of it. */
export interface Command extends discord.Command<Services> {
  readonly help: { readonly text: string; readonly example: string };
}
