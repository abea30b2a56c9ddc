import {
  type APIInteraction,
  type BaseInteraction,
  ChannelType,
  type Client,
  GatewayDispatchEvents,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { serverOf, threadOf } from './caller.js';
import { isRefusal } from './interaction-api.js';
import { received } from './received.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles } = PermissionFlagsBits;
const { ManageThreads, UseExternalApps } = PermissionFlagsBits;

/** How long a reply may wait to learn whether the bot is in a thread. */
const LOOK_MS = 2000;

/** What the invite link asks for: files in replies, and posts of the bot's own in channels and threads. */
export const NEEDED_PERMISSIONS =
  ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks | AttachFiles;

/**
 * Makes Send Messages, in an interaction from a thread, stand for Send Messages in Threads, which is what counts
 * there. It is done as the payload arrives, because discord.js drops the type of a channel that it has not cached.
 */
export function mindThreads(client: Client): Client {
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (payload: APIInteraction) => {
    if (!threadOf(payload)) return;
    const given = BigInt(payload.app_permissions);
    payload.app_permissions = String(
      given & SendMessagesInThreads ? given | SendMessages : given & ~SendMessages,
    );
  });
  return client;
}

/** Whether the bot may post embeds of its own where an interaction came from. Its client must mind threads. */
export const mayPost = (interaction: BaseInteraction): boolean =>
  serverOf(interaction) !== null && interaction.appPermissions.has(ViewChannel | SendMessages | EmbedLinks);

/**
 * Whether an interaction came from a private thread that the bot has not joined. Its permissions do not show that, so
 * Discord is asked, and if it gives no answer the bot is taken to be in.
 */
export async function isShutOut(interaction: BaseInteraction): Promise<boolean> {
  const thread = threadOf(received(interaction));
  if (thread?.type !== ChannelType.PrivateThread || !thread.id) return false;
  if (serverOf(interaction) === null || interaction.appPermissions.has(ManageThreads)) return false;
  try {
    await interaction.client.rest.get(Routes.channel(thread.id), { signal: AbortSignal.timeout(LOOK_MS) });
    return false;
  } catch (error) {
    return isRefusal(error) && error.code === RESTJSONErrorCodes.MissingAccess;
  }
}

/** Whether Discord makes every reply private: in a server without the bot, to someone who may not post by an app there. */
export function isKeptPrivate(interaction: BaseInteraction): boolean {
  const { memberPermissions } = interaction;
  if (!memberPermissions || serverOf(interaction) !== null) return false;
  const send = threadOf(received(interaction)) ? SendMessagesInThreads : SendMessages;
  return !memberPermissions.has(UseExternalApps | send);
}
