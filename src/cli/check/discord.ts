import {
  type APIApplication,
  type APIMessage,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { commands } from '../../../commands/index.js';
import { definitionsOf } from '../../discord/definitions.js';
import { payloadOf } from '../../discord/payload.js';
import { refusalOf } from '../../discord/refusal.js';
import { allowsUserInstalls, inviteLink, Registration } from '../../discord/registration.js';
import type { Message } from '../../discord/views/reply.js';
import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { createLog } from '../../log.js';

/** The application whose token a client has. It does not log in, so it uses none of the day's logins. */
export async function applicationOf(rest: REST): Promise<APIApplication> {
  try {
    return (await rest.get(Routes.currentApplication())) as APIApplication;
  } catch (error) {
    if (error instanceof DiscordAPIError) throw refusalOf(error);
    throw new Mistake('check-unreachable', { cause: (error as Error).message });
  }
}

/** Refuses the settings in the Developer Portal that keep the bot from working. */
export function checkApplication({
  id,
  interactions_endpoint_url,
  bot_require_code_grant,
}: APIApplication): Phrase {
  if (interactions_endpoint_url) throw new Mistake('check-endpoint');
  if (bot_require_code_grant) throw new Mistake('check-code-grant');
  return phrase('check-application-good', { invite: inviteLink(id) });
}

/** Compares the commands that Discord holds with this release's. */
export async function checkCommands(
  rest: REST,
  application: APIApplication,
  serverId: string | undefined,
): Promise<Phrase> {
  const definitions = definitionsOf(commands);
  const registration = new Registration(rest, application.id, serverId, createLog('silent'));
  if (!(await registration.isCurrent(definitions, allowsUserInstalls(application))))
    throw new Mistake('check-commands-differ');
  return phrase('check-commands-good', { count: definitions.length });
}

/** Posts, edits and deletes a message. */
export async function checkMessage(rest: REST, channelId: string, message: Message): Promise<Phrase> {
  try {
    const { id } = (await rest.post(
      Routes.channelMessages(channelId),
      payloadOf(message, 'public'),
    )) as APIMessage;
    const route = Routes.channelMessage(channelId, id);
    await rest.patch(route, payloadOf(message, 'edit')).finally(() => rest.delete(route));
    return phrase('check-message-good');
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    const isMalformed = error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType;
    throw new Mistake(isMalformed ? 'check-message-refused' : 'check-channel-closed', {
      cause: error.message,
    });
  }
}
