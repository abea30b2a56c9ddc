import {
  type APIInteraction,
  type APIThreadChannel,
  type BaseInteraction,
  ChannelType,
  ComponentType,
  InteractionType,
  PermissionFlagsBits,
  type User,
} from 'discord.js';
import type { Caller, ChosenPerson } from '../caller.js';
import { received } from './received.js';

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

const THREADS: readonly unknown[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

/** Whether a channel is a thread of any kind. */
export const isThread = (channel: { readonly type: ChannelType } | undefined): boolean =>
  THREADS.includes(channel?.type);

/** The thread that an interaction came from, if any. Other channels have a parent too, which is their category. */
export const threadOf = ({ channel }: APIInteraction): Partial<APIThreadChannel> | undefined =>
  isThread(channel) ? (channel as Partial<APIThreadChannel>) : undefined;

/** Discord leaves @everyone out of a member's roles. */
const rolesOf = (serverId: string | null, member: { readonly roles: string[] } | undefined): string[] =>
  serverId && member ? [serverId, ...member.roles] : [];

/** Who is behind an interaction. Its time is Discord's, so every process agrees on it. */
export function callerOf(interaction: BaseInteraction, confirm?: Caller['confirm']): Caller {
  const serverId = serverOf(interaction);
  const [member, permissions] = serverId ? [interaction.member, interaction.memberPermissions] : [null, null];
  const payload = received(interaction);
  const channelId = interaction.channelId ?? '';
  return {
    requestId: interaction.id,
    at: interaction.createdAt,
    userId: interaction.user.id,
    name: nameOf(interaction.user, member),
    serverId,
    channelId,
    homeChannelId: threadOf(payload)?.parent_id ?? channelId,
    roleIds: rolesOf(serverId, payload.member),
    moderator: permissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
    manager: permissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    confirm,
  };
}

/** The people chosen in a user select, in the order of choosing. Any other interaction has none. */
export function peopleOf(interaction: BaseInteraction): ChosenPerson[] {
  const { type, data } = received(interaction);
  if (type !== InteractionType.MessageComponent || data.component_type !== ComponentType.UserSelect)
    return [];
  const serverId = serverOf(interaction);
  return data.values.flatMap((id) => {
    const user = data.resolved.users[id];
    if (!user) return [];
    const member = serverId ? data.resolved.members?.[id] : undefined;
    const name = member?.nick ?? user.global_name ?? user.username;
    return { id, name, roleIds: rolesOf(serverId, member), bot: user.bot ?? false };
  });
}
