import { EventEmitter } from 'node:events';
import type { Post } from './protocol.js';
import type { Exchange } from './standin/exchange.js';
import type { Hosted } from './standin/media.js';
import { listedFiles, type Message } from './standin/message.js';
import type { Member } from './standin/people.js';
import type { Embed } from './standin/rules/message.js';

/** How many messages can be scrolled back to. */
const KEPT = 200;

/** A message with what someone did to bring it about, if anyone did. */
export interface HistoryEntry {
  readonly message: Message;
  readonly cause: string | undefined;
}

/** The path at which the playground serves a message's file. */
const pathOf = ({ attachment }: Hosted): string => new URL(attachment.url).pathname;

/** A message as the page draws it. A picture from elsewhere is left out, since the page loads nothing from the network. */
export function makePost({ message, cause }: HistoryEntry): Post {
  const { content, embeds, rows, files, state } = message.contents;
  const listed = listedFiles(message.contents);
  const local = (picture: Embed['image']): Embed['image'] => {
    const file = files.find(({ attachment }) => attachment.url === picture?.url);
    return file && { url: pathOf(file) };
  };
  return {
    id: message.id,
    sentAt: message.sentAt.getTime(),
    author: message.author.global_name ?? undefined,
    asker: message.asker?.user.global_name ?? '',
    cause: message.isFollowUp ? undefined : cause,
    isPrivate: message.isPrivate,
    thinking: state === 'thinking',
    content,
    embeds: embeds.map((embed) => ({
      ...embed,
      image: local(embed.image),
      thumbnail: local(embed.thumbnail),
    })),
    rows,
    files: files.map((file) => ({
      name: file.name,
      url: pathOf(file),
      size: file.data.length,
      description: file.attachment.description ?? '',
      listed: listed.includes(file),
    })),
  };
}

/** The latest messages of every channel. It emits `change` when one is posted, edited or removed. */
export class History extends EventEmitter<{ change: [HistoryEntry] }> {
  readonly #entries = new Map<string, HistoryEntry>();

  constructor() {
    super();
    // Each open tab listens.
    this.setMaxListeners(0);
  }

  /** Keeps whatever the bot posts in answer to an interaction. */
  follow(exchange: Exchange, cause: string): void {
    exchange.on('message', (message) => this.keep(message, cause));
  }

  /** Keeps a new message, or shows an edit of one. */
  keep(message: Message, cause?: string): void {
    const entry = this.#entries.get(message.id) ?? { message, cause };
    this.#entries.set(message.id, entry);
    const [oldest] = this.#entries.keys();
    if (oldest && this.#entries.size > KEPT) this.#entries.delete(oldest);
    this.emit('change', entry);
  }

  /** The message with this id, if it is still kept. */
  find(id: string): HistoryEntry | undefined {
    return this.#entries.get(id);
  }

  /** What this person can see where they are, oldest first. */
  visibleTo(member: Member): HistoryEntry[] {
    return [...this.#entries.values()].filter(({ message }) => message.visibleTo(member));
  }

  /** Takes a message off every screen. */
  remove(entry: HistoryEntry): void {
    entry.message.delete();
    this.emit('change', entry);
  }

  /** The file that a post gave this path. */
  file(path: string): Hosted | undefined {
    const files = [...this.#entries.values()].flatMap(({ message }) => message.contents.files);
    return files.find((file) => pathOf(file) === path);
  }
}
