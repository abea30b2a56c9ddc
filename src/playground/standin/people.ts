import {
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  type APIInteractionGuildMember,
  type APIUser,
} from 'discord-api-types/v10';
import { idOf } from './ids.js';
import { roleIdIn } from './roles.js';

/** Who someone is and where they are typing. */
export interface Whereabouts {
  /** The server's name, or null for direct messages. */
  readonly server?: string | null;
  readonly channel?: string;
  /** The channel is a thread. The bot is in a private one only once it has been mentioned there. */
  readonly thread?: boolean | 'private';
  /** The channel that the thread hangs from, if not #general. */
  readonly parent?: string;
  /** The server, from now on, lets the bot answer commands and no more, as the invite link of 1.0.0 may have. */
  readonly repliesOnly?: boolean;
  /** The bot is not here, so they use it through their own account. With no server, this is a group chat. */
  readonly withoutBot?: boolean;
  /** They lack Use External Apps, so a server without the bot shows its replies to them alone. */
  readonly noExternalApps?: boolean;
  /** The locale of the server, or of the person where no server has the bot. */
  readonly locale?: string;
  /** What this server calls them. */
  readonly nickname?: string;
  /** The names of their roles in this server. */
  readonly roles?: readonly string[];
  /** Is a bot, for others to choose by mistake. */
  readonly bot?: boolean;
  /** Has every permission. */
  readonly admin?: boolean;
  /** May manage messages. */
  readonly moderator?: boolean;
  /** The server has opened every command to them, whatever its `default_member_permissions`. */
  readonly overridden?: boolean;
}

/** A person in one channel. */
export interface Member {
  readonly user: APIUser;
  readonly nickname: string | null;
  readonly server: { readonly id: string; readonly name: string } | null;
  /** `parentId` is a thread's channel, or a channel's category. */
  readonly channel: {
    readonly id: string;
    readonly name: string;
    readonly isThread?: boolean;
    readonly isPrivate?: boolean;
    readonly parentId?: string;
  };
  readonly roleIds: readonly string[];
  readonly permissions: bigint;
  readonly overridden: boolean;
  readonly withoutBot: boolean;
  readonly locale: string;
}

const { ViewChannel, SendMessages, EmbedLinks, AttachFiles, UseApplicationCommands, ManageMessages } =
  PermissionFlagsBits;
const { UseExternalApps, SendMessagesInThreads } = PermissionFlagsBits;
const EVERY_PERMISSION = Object.values(PermissionFlagsBits).reduce((all, bit) => all | bit);

/** What an ordinary member may do. */
export const ORDINARY_PERMISSIONS =
  ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles | UseApplicationCommands;

/** The server that people are in unless they name another. */
export const DEFAULT_SERVER = 'Lab';

/** The id of the server with this name. */
export const serverId = (name = DEFAULT_SERVER): string => idOf('server', name);

/** The id of the role with this name, in the server with that name. */
export const roleId = (name: string, server = DEFAULT_SERVER): string => roleIdIn(serverId(server), name);

const makeUser = (name: string): APIUser => ({
  id: idOf('user', name),
  username: name.toLowerCase(),
  global_name: name,
  discriminator: '0',
  avatar: null,
});

/** The bot's own account. Its id is also that of its application. */
export const BOT: APIUser = { ...makeUser('Labmate'), username: 'Labmate', global_name: null, bot: true };

/** Places a person. The same names always give the same ids. */
export function makeMember(name: string, where: Whereabouts): Member {
  const {
    server = DEFAULT_SERVER,
    channel = 'general',
    thread = false,
    parent = 'general',
    roles = [],
  } = where;
  const granted = where.admin ? EVERY_PERMISSION : where.moderator ? ManageMessages : 0n;
  return {
    user: { ...makeUser(name), ...(where.bot && { bot: true }) },
    nickname: where.nickname ?? null,
    server: server === null ? null : { id: serverId(server), name: server },
    channel:
      server === null
        ? { id: where.withoutBot ? idOf('group chat', channel) : idOf('direct messages', name), name }
        : {
            id: idOf('channel', server, channel),
            name: channel,
            isThread: thread !== false,
            isPrivate: thread === 'private',
            parentId: thread ? idOf('channel', server, parent) : idOf('category', server),
          },
    roleIds: server === null ? [] : roles.map((role) => roleId(role, server)),
    permissions: ORDINARY_PERMISSIONS | (where.noExternalApps ? 0n : UseExternalApps) | granted,
    overridden: where.overridden ?? false,
    withoutBot: where.withoutBot ?? false,
    locale: where.locale ?? 'en-US',
  };
}

/** The kind of place that someone is in. */
export function contextOf({ server, withoutBot }: Member): InteractionContextType {
  if (server) return InteractionContextType.Guild;
  return withoutBot ? InteractionContextType.PrivateChannel : InteractionContextType.BotDM;
}

/** Whether every reply to someone is private, whatever the bot asks for. */
export const isAnsweredPrivately = ({ server, withoutBot, permissions }: Member): boolean =>
  server !== null && withoutBot && !(permissions & UseExternalApps);

/** Someone's channel as Discord describes it. */
export function describeChannel({ server, channel, user, withoutBot }: Member): object {
  const { id, name, isThread, isPrivate, parentId } = channel;
  if (!server) return { id, type: withoutBot ? ChannelType.GroupDM : ChannelType.DM, recipients: [user] };
  const thread = isPrivate ? ChannelType.PrivateThread : ChannelType.PublicThread;
  return {
    id,
    name,
    type: isThread ? thread : ChannelType.GuildText,
    guild_id: server.id,
    parent_id: parentId,
  };
}

/** A member of a server as an interaction describes them. */
export const describeMember = ({
  user,
  nickname,
  roleIds,
  permissions,
}: Member): APIInteractionGuildMember => ({
  user,
  nick: nickname,
  roles: [...roleIds],
  joined_at: '2025-01-01T00:00:00.000Z',
  deaf: false,
  mute: false,
  flags: 0,
  permissions: String(permissions),
});
