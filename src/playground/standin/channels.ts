import { EventEmitter } from 'node:events';
import { ChannelType, PermissionFlagsBits } from 'discord-api-types/v10';
import { Refusal } from './errors.js';
import type { Media } from './media.js';
import { type NewMessage, Message } from './message.js';
import { describeChannel, type Member, ORDINARY_PERMISSIONS } from './people.js';
import type { Servers } from './servers.js';
import { Threads } from './threads.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles } = PermissionFlagsBits;

/** What the bot may do where nothing else is said. */
export const USUAL_BOT_PERMISSIONS = ORDINARY_PERMISSIONS;
/** What it may do where it was invited to answer commands only, and has nothing from the server's @everyone. */
export const REPLY_PERMISSIONS = EmbedLinks | AttachFiles;

/** Discord says "a few minutes". */
const NONCE_MS = 3 * 60_000;
/** How many public messages can still be edited. With this bound, memory is level under any load. */
const KEPT = 10_000;

/** A channel, and the server that it is in. */
type Place = Pick<Member, 'server' | 'channel'>;

/** What the bot writes to channels with no interaction. It emits `message` for each one that it posts or edits so. */
export class Channels extends EventEmitter<{ message: [Message] }> {
  readonly threads = new Threads();
  /** The latest person to come to each channel, by its id. */
  readonly #places = new Map<string, Member>();
  /** By the id of a channel or a server. */
  readonly #permissions = new Map<string, bigint>();
  readonly #messages = new Map<string, Message>();
  readonly #nonces = new Map<string, { readonly message: Message; readonly until: number }>();

  constructor(
    private readonly servers: Servers,
    private readonly media: Media,
  ) {
    super();
  }

  /** Brings a channel into being. */
  add(member: Member): void {
    this.#places.set(member.channel.id, member);
  }

  /** Deletes a channel. */
  remove(channelId: string): void {
    this.#places.delete(channelId);
  }

  /** Sets what the bot may do in a channel, or in those of a server that have no setting of their own. */
  permit(id: string, permissions: bigint): void {
    this.#permissions.set(id, permissions);
  }

  /** What the bot may do in a channel. */
  permissionsIn({ server, channel }: Place): bigint {
    return (
      this.#permissions.get(channel.id) ?? this.#permissions.get(server?.id ?? '') ?? USUAL_BOT_PERMISSIONS
    );
  }

  /** Notes a message, so that a public one can be edited through its channel. */
  readonly keep = (message: Message): void => {
    if (message.isPrivate) return;
    this.#messages.set(message.id, message);
    const [oldest] = this.#messages.keys();
    if (oldest && this.#messages.size > KEPT) this.#messages.delete(oldest);
  };

  /** A category, or a channel that the bot can see. */
  describe(channelId: string): object {
    const isCategory = [...this.#places.values()].some(
      ({ channel }) => !channel.isThread && channel.parentId === channelId,
    );
    if (isCategory) return { id: channelId, name: 'Text Channels', type: ChannelType.GuildCategory };
    return describeChannel(this.#see(channelId));
  }

  /** Takes the request to unarchive a thread. */
  reopen(channelId: string): object {
    const place = this.#see(channelId);
    this.#need(place, SendMessages);
    this.threads.reopen(channelId, this.permissionsIn(place));
    return describeChannel(place);
  }

  /** Takes a post. With an enforced nonce that is still remembered, it gives the message that had it. */
  post(channelId: string, draft: NewMessage, enforcedNonce: string | undefined): Message {
    const place = this.#reach(channelId, draft);
    this.#need(place, place.channel.isThread ? SendMessagesInThreads : SendMessages);
    this.threads.reopen(channelId, this.permissionsIn(place));
    for (const [nonce, { until }] of this.#nonces) if (until < Date.now()) this.#nonces.delete(nonce);
    const earlier = enforcedNonce === undefined ? undefined : this.#nonces.get(enforcedNonce);
    if (earlier) return earlier.message;

    const message = this.#write(new Message(channelId, undefined, false), draft);
    if (enforcedNonce !== undefined)
      this.#nonces.set(enforcedNonce, { message, until: Date.now() + NONCE_MS });
    this.keep(message);
    return message;
  }

  /** Takes an edit of a post, or of a public reply to an interaction. */
  edit(channelId: string, messageId: string, draft: NewMessage): Message {
    this.#reach(channelId, draft);
    this.threads.needOpen(channelId);
    return this.#write(this.#find(channelId, messageId), draft);
  }

  /** Takes the deletion of one of the bot's public messages. */
  delete(channelId: string, messageId: string): void {
    const message = this.#find(channelId, messageId);
    message.delete();
    this.emit('message', message);
  }

  #find(channelId: string, messageId: string): Message {
    const message = this.#messages.get(messageId);
    if (message?.channelId !== channelId || message.contents.state === 'deleted')
      throw new Refusal(404, 10008, 'Unknown Message');
    return message;
  }

  #see(channelId: string): Member {
    const place = this.#places.get(channelId);
    if (!place) throw new Refusal(404, 10003, 'Unknown Channel');
    const permissions = this.permissionsIn(place);
    const isMember = !place.server || this.servers.has(place.server.id);
    if (isMember && permissions & ViewChannel && this.threads.admits(place.channel, permissions))
      return place;
    throw new Refusal(403, 50001, 'Missing Access');
  }

  /** The channel, if the bot can see it and may put such a message in it. */
  #reach(channelId: string, { body, uploads }: NewMessage): Place {
    const place = this.#see(channelId);
    if (body.embeds?.length) this.#need(place, EmbedLinks);
    if (uploads.size > 0) this.#need(place, AttachFiles);
    return place;
  }

  #need(place: Place, permission: bigint): void {
    if (!(this.permissionsIn(place) & permission)) throw new Refusal(403, 50013, 'Missing Permissions');
  }

  #write(message: Message, draft: NewMessage): Message {
    message.write(draft, this.media);
    this.emit('message', message);
    return message;
  }
}
