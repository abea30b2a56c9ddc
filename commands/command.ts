import type * as discord from '../src/discord/command.js';
import type { Message } from '../src/discord/views/reply.js';
import type { AnyGame } from '../src/games/definition.js';
import type { GameParts, Play } from '../src/play.js';
import type { Tasks } from '../src/tasks/workers.js';
import type { Help } from './help-pages.js';

/** What the handlers work with. */
export interface Services {
  readonly play: Play;
  readonly jobs: Tasks;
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

/** A kind of game with its board. */
export interface PlayedGame {
  readonly definition: AnyGame<GameParts>;
  /** Comes back to one of its games, so that typed guesses go there, and draws it. */
  readonly resume: (request: Request, id: string) => Promise<Message>;
}

/** A command to which a game's buttons lead. */
export interface GameCommand extends Command {
  readonly game: PlayedGame;
}
