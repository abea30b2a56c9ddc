import { type DiscordAPIError, RESTJSONErrorCodes as Code } from 'discord.js';

/** Why Discord will not let the bot write to a channel. Its name is stored. */
export type PostRefusal = 'gone' | 'hidden' | 'forbidden' | 'locked' | 'other';

const BY_CODE = new Map<unknown, PostRefusal>([
  [Code.UnknownChannel, 'gone'],
  [Code.MissingAccess, 'hidden'],
  [Code.MissingPermissions, 'forbidden'],
  [Code.ThreadLocked, 'locked'],
]);

/** What one of Discord's errors says about a channel. */
export const postRefusalOf = ({ code }: DiscordAPIError): PostRefusal => BY_CODE.get(code) ?? 'other';

/** A post of the bot's own that Discord did not take. */
export interface RefusedPost {
  readonly channelId: string;
  readonly cause: PostRefusal;
  readonly at: Date;
}

/** Keeps what became of the latest post in each channel, since nobody is there to be told. */
export interface PostOutcomes {
  refused(serverId: string, channelId: string, cause: PostRefusal, at: Date): Promise<void>;
  allowed(serverId: string, channelId: string): Promise<void>;
}
