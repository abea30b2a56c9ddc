import { MessageFlags, type RawFile } from 'discord.js';
import type { Audience, Message } from './views/reply.js';

const NO_MENTIONS = { parse: [] };

/** The JSON of a message, and the files that go with it. */
export interface MessagePayload {
  readonly body: object;
  readonly files?: RawFile[];
}

/** A message as Discord takes it. It names every part, because an edit keeps whatever it does not name. */
export const payloadOf = (
  { text = '', embeds, rows = [], files = [], mentions = [] }: Message,
  placement: Audience | 'edit',
): MessagePayload => ({
  body: {
    content: text,
    embeds,
    components: rows,
    attachments: files.map(({ name, description }, index) => ({
      id: String(index),
      filename: name,
      description,
    })),
    allowed_mentions:
      mentions.length > 0 && placement !== 'edit' ? { ...NO_MENTIONS, users: mentions } : NO_MENTIONS,
    flags: placement === 'private' ? MessageFlags.Ephemeral : undefined,
  },
  files: files.map(({ name, data }) => ({ name, data })),
});

/** An edit that changes only the line of text. */
export const lineOf = (content: string): MessagePayload => ({
  body: { content, allowed_mentions: NO_MENTIONS },
});
