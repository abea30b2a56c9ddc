import { type APIApplication, type REST, Routes } from 'discord.js';
import { commands } from '../../../commands/index.js';
import { definitionsOf } from '../../discord/definitions.js';
import { allowsUserInstalls, inviteLink, Registration, userInstallLink } from '../../discord/registration.js';
import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { createLog } from '../../log.js';

/** The application whose token a client has. It does not log in, so it uses none of the day's logins. */
export const applicationOf = async (rest: REST): Promise<APIApplication> =>
  (await rest.get(Routes.currentApplication())) as APIApplication;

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

/** Says whether people can add the bot to their own accounts. It works either way, so neither is a fault. */
export function checkUserInstalls(application: APIApplication, serverId: string | undefined): Phrase {
  if (serverId) return phrase('check-installs-one-server');
  return allowsUserInstalls(application)
    ? phrase('check-installs-on', { link: userInstallLink(application.id) })
    : phrase('check-installs-off');
}

/** Compares the commands that Discord holds with this release's. */
export async function checkCommands(
  rest: REST,
  application: APIApplication,
  serverId: string | undefined,
): Promise<Phrase> {
  const definitions = definitionsOf(commands);
  const registration = new Registration(rest, application.id, serverId, createLog('silent'));
  const { held, differing } = await registration.compare(definitions, allowsUserInstalls(application));
  if (held === 0) throw new Mistake('check-commands-none');
  if (differing.length > 0) throw new Mistake('check-commands-differ', { names: differing });
  return phrase('check-commands-good', { count: definitions.length });
}
