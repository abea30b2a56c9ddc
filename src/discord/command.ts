import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Caller, ChosenPerson } from '../caller.js';
import type { Phrase } from '../language/phrase.js';
import type { Say } from '../language/say.js';
import type { Attached } from './attachments.js';
import type { TargetMessage } from './target.js';
import type { Audience, Message, Reply } from './views/reply.js';

/** What every handler is given. */
export interface Request {
  readonly caller: Caller;
  /** Puts messages into the language of the reply. */
  readonly say: Say;
  /** Whether the bot may post embeds of its own in this channel or thread, with no interaction to answer. */
  readonly mayPost: boolean;
  /** Whether this is a private thread that the bot has not joined, and so cannot post in. It may cost a call to Discord. */
  readonly isShutOut: () => Promise<boolean>;
  /** What lets due work edit the reply, for 15 minutes. */
  readonly replyKey: string;
  /** The most bytes that a file in the reply may have. */
  readonly uploadLimit: number;
  /** Fetches an attachment of at most `maxBytes`. Every way to fail is a `Mistake`. */
  readonly download: (attachment: Attached, maxBytes: number) => Promise<Uint8Array>;
  /** Says what kind of reply is coming, in case the handler is slow and "thinking" must be shown first. */
  readonly expect: (kind: Audience | 'edit') => void;
  /** Shows a line of plain text in place of "thinking". Call it as often as you like. */
  readonly progress: (line: Phrase) => void;
}

/** A slash command that someone ran. */
export interface CommandRequest extends Request {
  readonly options: ChatInputCommandInteraction['options'];
}

/** A command that someone chose from a message's Apps menu. */
export interface MessageRequest extends Request {
  readonly target: TargetMessage;
}

/** A button that someone pressed, a select that they chose from, or a form that they sent. */
export interface ActionRequest extends Request {
  /** The arguments in the custom id. */
  readonly args: readonly string[];
  /** The message that they pressed, or that the form was opened from; otherwise empty. */
  readonly messageId: string;
  /** Whether only they can see the message that they pressed, or that the form was opened from. */
  readonly onPrivateMessage: boolean;
  /** Whether Discord makes every reply here private, so that the channel can be shown nothing. */
  readonly keptPrivate: boolean;
  /** The option chosen in a select; otherwise empty. */
  readonly choice: string;
  /** Every option chosen in a select that takes several; otherwise as `choice`, or none. */
  readonly choices: readonly string[];
  /** Those chosen in a user select, who are 25 at most; otherwise none. */
  readonly people: readonly ChosenPerson[];
  /** Whether it is a form that was sent. */
  readonly isForm: boolean;
  /** The text in one of a form's inputs; otherwise empty. */
  readonly field: (id: string) => string;
}

/** An option that someone is still typing. */
export interface SuggestionRequest extends Pick<Request, 'caller' | 'say'> {
  /** What they have typed of it, which may be nothing. */
  readonly typed: string;
  /** The other options so far. Even a required one may be missing. */
  readonly options: AutocompleteInteraction['options'];
}

/** A value to offer, under the plain text that people see. They can still send any other. */
export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

/**
 * Work whose time has come. After a crash, a failure or a rate limit its handler is run again from the start, so it
 * must be safe to repeat, and must let what `post` and `edit` throw go by.
 */
export interface DueRequest extends Pick<Request, 'say'> {
  /** The arguments in its key. */
  readonly args: readonly string[];
  /** Now, by Discord's clock. It is never before the time that the work was scheduled for. */
  readonly at: Date;
  readonly serverId: string;
  /**
   * Posts a message, and gives false if Discord will not let the bot. A key's first post is made once however often
   * its handler runs, and so is its second, so something new to say needs a new key.
   */
  readonly post: (channelId: string, message: Message) => Promise<boolean>;
  /**
   * Redraws one of the bot's public messages, and gives false if Discord will not let the bot. Discord promises to edit
   * a reply only by its `replyKey`.
   */
  readonly edit: (
    channelId: string,
    messageId: string,
    message: Message,
    replyKey?: string,
  ) => Promise<boolean>;
}

type Handler<R> = (request: R) => Reply | Promise<Reply>;

/** A slash command with its handlers, which are given `Services` beside each request. */
export interface Command<Services> {
  readonly definition: { readonly name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  readonly run: Handler<CommandRequest & Services>;
  /** The same work on a message, under this name in its Apps menu. */
  readonly onMessage?: { readonly name: string; readonly run: Handler<MessageRequest & Services> };
  /** Handlers by the action that a custom id names. */
  readonly actions?: Readonly<Record<string, Handler<ActionRequest & Services>>>;
  /** Handlers by the action that the key of some due work names. */
  readonly due?: Readonly<Record<string, (request: DueRequest & Services) => Promise<void>>>;
  /** Handlers by the name of an option that has autocomplete. The first 25 suggestions are shown. */
  readonly suggest?: Readonly<
    Record<
      string,
      (request: SuggestionRequest & Services) => readonly Suggestion[] | Promise<readonly Suggestion[]>
    >
  >;
}
