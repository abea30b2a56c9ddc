import { randomBytes } from 'node:crypto';
import { RESTJSONErrorCodes } from 'discord.js';
import { Mistake } from '../language/mistake.js';
import type { Log } from '../log.js';
import { isRefusal } from './interaction-api.js';
import type { Responder } from './responder.js';
import { post } from './views/reply.js';
import { note } from './views/style.js';

/** Discord's ways of saying that an interaction has expired, or that another process answered first. */
const UNANSWERABLE: readonly unknown[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InvalidWebhookToken,
];

/** How an interaction ended. One that is `dropped` expired in the line, and its handler never ran. */
export type Ending = 'answered' | 'mistake' | 'failed' | 'unanswerable' | 'dropped';

const isUnanswerable = (error: unknown): boolean => isRefusal(error) && UNANSWERABLE.includes(error.code);

/** Logs an answer that did not get through. */
export function unsent(error: unknown, log: Log): Ending {
  log.warn({ err: error }, 'could not answer');
  return isUnanswerable(error) ? 'unanswerable' : 'failed';
}

/** Answers a failure privately: a `Mistake` with its sentence, and any other with an apology whose reference is logged. */
export async function recover(error: unknown, responder: Responder, log: Log): Promise<Ending> {
  if (isUnanswerable(error)) {
    responder.abandon();
    return unsent(error, log);
  }
  try {
    if (error instanceof Mistake) {
      await responder.send(post(note(responder.say(error.phrase), 'warning'), 'private'));
      return 'mistake';
    }
    const reference = randomBytes(4).toString('hex');
    log.error({ err: error, reference }, 'failed');
    await responder.send(post(note(responder.say('discord-apology', { reference }), 'bad'), 'private'));
    return 'failed';
  } catch (second) {
    return unsent(second, log);
  }
}
