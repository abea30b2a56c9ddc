import type { Caller } from '../caller.js';
import type { Label } from '../language/phrase.js';
import { type Game, isOpen } from './game.js';
import { MODES } from './modes.js';
import { isHost } from './permissions.js';

/**
 * Why the caller must keep a game's secret from the channel, if they know it and must. The secret of a game that they
 * are still playing is not among them: refusing it would tell them what it is.
 */
export function whySecret(game: Game, caller: Caller): Label | undefined {
  if (isOpen(game, caller.at)) return isHost(game, caller) ? 'secret-hosted' : undefined;
  if (MODES[game.mode].dated) return caller.at.getTime() < (game.deadline ?? 0) ? 'secret-daily' : undefined;
  return game.private ? 'secret-private' : undefined;
}
