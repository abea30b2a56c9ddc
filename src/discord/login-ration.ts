import type { APIGatewaySessionStartLimit } from 'discord.js';

/** The share of the day's logins that is kept for mending lost connections. */
const RESERVE = 0.1;

/**
 * How many milliseconds to wait before `shards` shards log in. Discord resets the token of a bot that uses up its
 * logins, as one does that is restarted in a loop. Once half are gone, the rest are spread over what is left of the day.
 */
export function loginPause(
  { total, remaining, reset_after }: APIGatewaySessionStartLimit,
  shards: number,
): number {
  if (remaining >= total / 2) return 0;
  const starts = Math.floor((remaining - RESERVE * total) / shards);
  return Math.ceil(reset_after / Math.max(1, starts));
}
