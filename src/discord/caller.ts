import { type BaseInteraction, PermissionFlagsBits, type User } from 'discord.js';
import type { Caller } from '../core/caller.js';

/** A member as discord.js gives one: its own object in a server that it has cached, and Discord's otherwise. */
type Member = { readonly nickname: string | null } | { readonly nick?: string | null };

/** What a server calls someone. */
export const nameOf = (user: User, member: Member | null): string =>
  (member && ('nickname' in member ? member.nickname : member.nick)) ?? user.displayName;

/** Who is behind an interaction. Its time is Discord's, so every process agrees on it. */
export const callerOf = (interaction: BaseInteraction, confirm?: Caller['confirm']): Caller => ({
  requestId: interaction.id,
  at: interaction.createdAt,
  userId: interaction.user.id,
  name: nameOf(interaction.user, interaction.member),
  serverId: interaction.guildId,
  channelId: interaction.channelId ?? '',
  moderator: interaction.memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
  manager: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
  confirm,
});
