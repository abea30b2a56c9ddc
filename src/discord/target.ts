import type { APIMessage, Message, MessageContextMenuCommandInteraction } from 'discord.js';
import type { Attached } from './attachments.js';

/** The message that a message command was used on. */
export interface TargetMessage {
  /** Its text, with its Markdown. */
  readonly text: string;
  readonly files: readonly (Attached & { readonly contentType: string | null })[];
}

function fromPayload({ message_snapshots, ...own }: APIMessage): TargetMessage {
  const { content, attachments } = message_snapshots?.[0]?.message ?? own;
  return {
    text: content,
    files: attachments.map(({ filename, url, size, content_type }) => ({
      name: filename,
      url,
      size,
      contentType: content_type ?? null,
    })),
  };
}

/** The target of a message command, or the message that it forwards. */
export function targetOf(interaction: MessageContextMenuCommandInteraction): TargetMessage {
  // discord.js gives its own object in a channel that it has cached, and Discord's otherwise.
  const message = interaction.targetMessage as Message | APIMessage;
  if ('channel_id' in message) return fromPayload(message);
  const { content, attachments } = message.messageSnapshots.first() ?? message;
  return { text: content, files: [...attachments.values()] };
}
