// What the page and its server say to each other over their WebSocket.
import type { Choice } from './standin/rules/command.js';
import type { FormBody } from './standin/rules/form.js';
import type { Embed, Row } from './standin/rules/message.js';
import type { Usage } from './standin/typing.js';

/** A test user whom the visitor can be. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly admin: boolean;
  /** The names of their roles. */
  readonly roles: readonly string[];
}

/** The server's one channel, direct messages with the bot, or a server that has not added it. */
export type Venue = 'channel' | 'direct' | 'elsewhere';

/** A line to try with one click. `files` names a file in examples/ for each attachment option. */
export interface Example {
  readonly label: string;
  readonly line: string;
  readonly files: Readonly<Record<string, string>>;
}

/** A message, ready to draw. Every address in it is a path on the playground. */
export interface Post {
  readonly id: string;
  readonly sentAt: number;
  /** The person who wrote it, unless the bot did. */
  readonly author: string | undefined;
  readonly asker: string;
  /** What they typed, or the caption of what they used. A follow-up shows none. */
  readonly cause: string | undefined;
  readonly isPrivate: boolean;
  readonly thinking: boolean;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly rows: readonly Row[];
  readonly files: readonly PostedFile[];
}

/** A file of a message. One that is not `listed` is a picture in an embed. */
export interface PostedFile {
  readonly name: string;
  readonly url: string;
  readonly size: number;
  readonly description: string;
  readonly listed: boolean;
}

/** All that one person sees in one place. */
export interface Scene {
  readonly bot: string;
  readonly people: readonly Person[];
  readonly roles: readonly { readonly id: string; readonly name: string }[];
  readonly me: Person;
  readonly place: Venue;
  readonly usages: readonly Usage[];
  /** What a message's Apps menu offers. */
  readonly messageCommands: readonly string[];
  readonly examples: readonly Example[];
  readonly posts: readonly Post[];
}

/** What came of an action: a form to fill in, values to choose from, a sentence on why it failed, or nothing. */
export interface Completion {
  readonly form?: FormBody;
  readonly choices?: readonly Choice[];
  readonly problem?: string;
}

/** What the server tells the page. `done` answers the action with that ticket, and `suggested` a `complete`. */
export type News =
  | { readonly kind: 'scene'; readonly scene: Scene }
  | { readonly kind: 'post'; readonly post: Post }
  | { readonly kind: 'gone'; readonly id: string }
  | { readonly kind: 'done' | 'suggested'; readonly ticket: number; readonly outcome: Completion };

/** The most bytes that the files of one command may have together. */
export const MAX_UPLOAD = 64 * 2 ** 20;
