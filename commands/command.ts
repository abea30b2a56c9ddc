import type * as discord from '../src/discord/command.js';
import type { PersonalJobs } from '../src/jobs/jobs.js';
import type { Play } from '../src/play/play.js';
import type { Help } from '../src/views/help.js';

/** What the handlers work with. */
export interface Services {
  readonly play: Play;
  readonly jobs: PersonalJobs;
  /** The address of the operator's privacy policy, if they have set one. */
  readonly privacyPolicy: string | undefined;
}

export type Request = discord.Request & Services;
export type CommandRequest = discord.CommandRequest & Services;
export type MessageRequest = discord.MessageRequest & Services;
export type ActionRequest = discord.ActionRequest & Services;
export type DueRequest = discord.DueRequest & Services;
export type SuggestionRequest = discord.SuggestionRequest & Services;

/** A slash command, with what `/help` says of it. */
export interface Command extends discord.Command<Services> {
  readonly help: Help;
}
