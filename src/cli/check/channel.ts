import { randomBytes } from 'node:crypto';
import {
  type APIChannel,
  type APIMessage,
  ChannelType,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { isThread } from '../../discord/caller.js';
import { lineOf, type MessagePayload, payloadOf } from '../../discord/payload.js';
import { postRefusalOf } from '../../discord/post-refusal.js';
import { note } from '../../discord/views/style.js';
import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { english } from '../../language/say.js';

/** They hold channels or threads, and no messages. */
const CONTAINERS = [ChannelType.GuildCategory, ChannelType.GuildForum, ChannelType.GuildMedia];

/** Posts a message, does something with its route, and deletes it. With the nonce, a second try makes no second message. */
async function briefly(
  rest: REST,
  channelId: string,
  payload: MessagePayload,
  meanwhile?: (route: `/${string}`) => Promise<unknown>,
): Promise<void> {
  const body = { ...payload.body, nonce: randomBytes(12).toString('hex'), enforce_nonce: true };
  const { id } = (await rest.post(Routes.channelMessages(channelId), { ...payload, body })) as APIMessage;
  const route = Routes.channelMessage(channelId, id);
  try {
    await meanwhile?.(route);
  } finally {
    await rest.delete(route).catch((error: unknown) => {
      // Someone else, or a first try whose answer was lost, has deleted it.
      if (error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.UnknownMessage) return;
      throw new Mistake('check-message-left', { cause: (error as Error).message });
    });
  }
}

/** Puts a refusal into words that say what to do. */
function explain(error: unknown): never {
  if (!(error instanceof DiscordAPIError)) throw error;
  const cause = error.message.replaceAll('\n', '; ');
  if (error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType)
    throw new Mistake('check-message-refused', { cause });
  throw new Mistake('check-channel-closed', { why: postRefusalOf(error), cause });
}

/** Discord does not say which permission is missing, so each is tried with a message that needs no other. */
async function missingPermissions(rest: REST, channel: APIChannel): Promise<string[]> {
  const text = english('check-probe');
  const lacks = (payload: MessagePayload): Promise<boolean> =>
    briefly(rest, channel.id, payload).then(
      () => false,
      (error: unknown) =>
        (error instanceof DiscordAPIError && postRefusalOf(error) === 'forbidden') || explain(error),
    );
  if (await lacks(lineOf(text))) return [isThread(channel) ? 'Send Messages in Threads' : 'Send Messages'];
  const files = [{ name: 'check.txt', data: Buffer.from(text) }];
  return [
    ...((await lacks(payloadOf(note(text), 'public'))) ? ['Embed Links'] : []),
    ...((await lacks(payloadOf({ embeds: [], files }, 'public'))) ? ['Attach Files'] : []),
  ];
}

/** Makes sure that the bot can see a channel, and may post text, embeds and files there. */
export async function checkChannel(rest: REST, channelId: string): Promise<Phrase> {
  const channel = (await rest.get(Routes.channel(channelId)).catch(explain)) as APIChannel;
  const name = channel.name ?? channelId;
  if (CONTAINERS.includes(channel.type)) throw new Mistake('check-channel-container', { name });
  const permissions = await missingPermissions(rest, channel);
  if (permissions.length > 0) throw new Mistake('check-channel-lacks', { name, permissions });
  return phrase('check-channel-good', { name });
}

/** Posts, edits and deletes a message. */
export async function checkMessage(rest: REST, channelId: string, payload: MessagePayload): Promise<Phrase> {
  await briefly(rest, channelId, payload, (route) => rest.patch(route, payload)).catch(explain);
  return phrase('check-message-good');
}
