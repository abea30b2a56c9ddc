import type { Caller } from '../../caller.js';
import type { Label } from '../../language/phrase.js';
import { type Game, isOpen } from './game.js';
import { MODES } from './modes.js';
import { isHost } from './permissions.js';

/**
 * Why the caller must keep a game's secret from the channel, if they know it and must. The secret of a game that they
 * are still playing is not among them: refusing it would tell them what it is.
 */
export function whySecret(game: Game, caller: Caller): Label | undefined {
  if (isOpen(game, caller.at)) return isHost(game, caller) ? 'secret-hosted' : undefined;
  const { oneTry, inSeries } = MODES[game.mode];
  if (!oneTry) return game.private ? 'secret-private' : undefined;
  const wasShown = !inSeries || game.outcome === 'won';
  return wasShown && caller.at.getTime() < (game.deadline ?? 0) ? oneTry.secret : undefined;
}
