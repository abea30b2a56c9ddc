import { type InteractionType, MessageFlags, MessageType } from 'discord-api-types/v10';
import { invalidBody, Refusal } from './errors.js';
import { newId } from './ids.js';
import type { Hosted, Media, Upload } from './media.js';
import { BOT, type Member } from './people.js';
import type { Embed, MessageBody, Row } from './rules/message.js';

/** What the bot sent to make or edit a message. Each upload is under the n of its `files[n]`. */
export interface NewMessage {
  readonly body: MessageBody;
  readonly uploads: ReadonlyMap<string, Upload>;
}

/** What a message shows at one moment. */
export interface Contents {
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly rows: readonly Row[];
  /** Every file, those that an embed shows as its picture included. */
  readonly files: readonly Hosted[];
  readonly state: 'thinking' | 'sent' | 'edited' | 'deleted';
}

const THINKING: Contents = { content: '', embeds: [], rows: [], files: [], state: 'thinking' };

/** A list of attachments names those that stay. Without one they all stay, and new files are added to them. */
function filesAfter(before: readonly Hosted[], { body, uploads }: NewMessage, media: Media): Hosted[] {
  const listed = body.attachments === undefined ? undefined : (body.attachments ?? []);
  const unknown = listed?.find(({ id }) => !uploads.has(id) && !before.some((it) => it.attachment.id === id));
  if (unknown) throw invalidBody(`attachments: There is no file with the id ${unknown.id}`);

  const kept = before.filter(({ attachment }) => listed?.some(({ id }) => id === attachment.id) ?? true);
  if (kept.length + uploads.size > 10) throw invalidBody('attachments: A message holds at most 10 files');
  const added = [...uploads].map(([index, upload]) =>
    media.host(upload, listed?.find(({ id }) => id === index)?.description ?? undefined),
  );
  return [...kept, ...added];
}

/** Points an embed's pictures at their files. Like Discord, it silently drops one whose file is not there. */
function withPictures(embed: Embed, files: readonly Hosted[]): Embed {
  const resolve = (picture: Embed['image']): Embed['image'] => {
    if (!picture?.url.startsWith('attachment://')) return picture;
    const file = files.findLast(({ name }) => picture.url === `attachment://${name}`);
    return file && { url: file.attachment.url };
  };
  return { ...embed, image: resolve(embed.image), thumbnail: resolve(embed.thumbnail) };
}

/** The files that are listed under a message, because no embed shows them. */
export const listedFiles = ({ files, embeds }: Contents): Hosted[] =>
  files.filter(
    ({ attachment: { url } }) => !embeds.some((it) => [it.image?.url, it.thumbnail?.url].includes(url)),
  );

/** A message. One of the bot's begins as "thinking", and whether it is private never changes. */
export class Message {
  readonly id = newId();
  readonly sentAt = new Date();
  contents = THINKING;
  author = BOT;

  constructor(
    readonly channelId: string,
    /** The person whom it answers, unless the bot posted it unasked. */
    readonly asker: Member | undefined,
    readonly isPrivate: boolean,
    /** Whether it came after the reply itself. Discord's app shows no command above such a message. */
    readonly isFollowUp = false,
    /** The interaction that it answers. */
    private readonly origin?: { readonly id: string; readonly type: InteractionType },
  ) {}

  /** A message that a person writes. The bot sees it only if someone uses a message command on it. */
  static from({ user, channel }: Member, content: string, files: readonly Hosted[]): Message {
    const message = new Message(channel.id, undefined, false);
    message.author = user;
    message.contents = { ...THINKING, content, files, state: 'sent' };
    return message;
  }

  /** Whether this person can see it from where they are. */
  visibleTo({ user, channel }: Member): boolean {
    if (this.contents.state === 'deleted' || channel.id !== this.channelId) return false;
    return !this.isPrivate || user.id === this.asker?.user.id;
  }

  /** Fills or edits it. A refused draft changes nothing. */
  write(draft: NewMessage, media: Media): void {
    const { contents: before } = this;
    const { content = before.content, embeds = before.embeds, components = before.rows } = draft.body;
    const files = filesAfter(before.files, draft, media);
    if (!content && !embeds?.length && !components?.length && files.length === 0) {
      throw new Refusal(400, 50006, 'Cannot send an empty message');
    }
    this.contents = {
      content: content ?? '',
      embeds: (embeds ?? []).map((embed) => withPictures(embed, files)),
      rows: components ?? [],
      files,
      state: before.state === 'thinking' ? 'sent' : 'edited',
    };
  }

  /** Takes it out of its channel. */
  delete(): void {
    this.contents = { ...this.contents, state: 'deleted' };
  }

  /** The message as Discord's API describes it. */
  toJSON(): object {
    const { content, embeds, rows, state } = this.contents;
    return {
      id: this.id,
      type: this.asker ? MessageType.ChatInputCommand : MessageType.Default,
      channel_id: this.channelId,
      author: this.author,
      ...(this.asker && { application_id: BOT.id, webhook_id: BOT.id }),
      interaction_metadata: this.origin && {
        ...this.origin,
        user: this.asker?.user,
        authorizing_integration_owners: {},
      },
      content,
      embeds,
      components: rows,
      attachments: listedFiles(this.contents).map(({ attachment }) => attachment),
      flags:
        (this.isPrivate ? MessageFlags.Ephemeral : 0) | (state === 'thinking' ? MessageFlags.Loading : 0),
      timestamp: this.sentAt,
      mentions: [],
      mention_roles: [],
      mention_everyone: false,
      pinned: false,
      tts: false,
    };
  }
}
