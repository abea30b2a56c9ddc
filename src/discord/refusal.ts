import type { DiscordAPIError } from 'discord.js';
import { Mistake } from '../language/mistake.js';

const UNAUTHORIZED = 401;

/** What to tell an operator when Discord will not let the bot in. */
export const refusalOf = ({ status, message }: DiscordAPIError): Mistake =>
  status === UNAUTHORIZED ? new Mistake('bot-token-refused') : new Mistake('bot-refused', { cause: message });
