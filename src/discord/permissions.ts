import {
  type APIInteraction,
  type BaseInteraction,
  type Client,
  GatewayDispatchEvents,
  PermissionFlagsBits,
} from 'discord.js';
import { serverOf, threadOf } from './caller.js';

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks, AttachFiles } = PermissionFlagsBits;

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
