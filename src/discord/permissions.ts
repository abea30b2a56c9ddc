import { type BaseInteraction, PermissionFlagsBits, type PermissionsBitField } from 'discord.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles } = PermissionFlagsBits;

/** What the invite link asks for: files in replies, and posts of the bot's own in channels and threads. */
export const NEEDED_PERMISSIONS =
  ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles;

/** Whether these permissions let the bot post embeds with no interaction to answer. */
export const allowPosts = (permissions: Readonly<PermissionsBitField>, inThread: boolean): boolean =>
  permissions.has(ViewChannel | EmbedLinks | (inThread ? SendMessagesInThreads : SendMessages));

/** Whether the bot may post where an interaction came from. */
export const mayPost = (interaction: BaseInteraction): boolean =>
  interaction.inGuild() && allowPosts(interaction.appPermissions, interaction.channel?.isThread() ?? false);
