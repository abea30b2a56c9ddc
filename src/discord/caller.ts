import { type BaseInteraction, PermissionFlagsBits, type User } from 'discord.js';
import type { Caller } from '../caller.js';

/** A member as discord.js gives one: its own object in a server that it has cached, and Discord's otherwise. */
type Member = { readonly nickname: string | null } | { readonly nick?: string | null };

/** What a server calls someone. */
export const nameOf = (user: User, member: Member | null): string =>
  (member && ('nickname' in member ? member.nickname : member.nick)) ?? user.displayName;

/** The server that an interaction is for. One that has not added Labmate has no games, boards or settings, so is none. */
export const serverOf = ({
  guildId,
  authorizingIntegrationOwners: owners,
}: BaseInteraction): string | null => (owners.userId !== null && owners.guildId === null ? null : guildId);

/** Who is behind an interaction. Its time is Discord's, so every process agrees on it. */
export function callerOf(interaction: BaseInteraction, confirm?: Caller['confirm']): Caller {
  const serverId = serverOf(interaction);
  const [member, permissions] = serverId ? [interaction.member, interaction.memberPermissions] : [null, null];
  return {
    requestId: interaction.id,
    at: interaction.createdAt,
    userId: interaction.user.id,
    name: nameOf(interaction.user, member),
    serverId,
    channelId: interaction.channelId ?? '',
    moderator: permissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
    manager: permissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    confirm,
  };
}
