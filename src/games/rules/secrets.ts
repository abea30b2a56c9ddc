import type { Caller } from '../../caller.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { type Game, isOpen } from './game.js';
import { MODES } from './modes.js';
import { hostedAs, isHost } from './permissions.js';
import type { GameKind } from './ruleset.js';

/**
 * Why the caller must keep a game's secret from the channel, if they know it and must. The secret of a game that they
 * are still playing is not among them: refusing it would tell them what it is.
 */
export function whySecret(kind: GameKind, game: Game, caller: Caller): Phrase | undefined {
  if (isOpen(game, caller.at))
    return isHost(game, caller) ? phrase('secret-hosted', hostedAs(kind)) : undefined;
  const { oneTry, inSeries } = MODES[game.mode];
  if (!oneTry) return game.private ? phrase('secret-private') : undefined;
  const wasShown = !inSeries || game.outcome === 'won';
  return wasShown && caller.at.getTime() < (game.deadline ?? 0) ? phrase(oneTry.secret) : undefined;
}
