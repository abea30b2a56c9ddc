// Which game a typed command is for. Where it could be two, nothing is played and the player is asked.
import type { Caller } from '../../caller.js';
import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import { entriesBy, lastPlayed, latestTime, movesOf } from './entries.js';
import { type Game, isOpen } from './game.js';
import { isShared, MODES } from './modes.js';
import { isHost } from './permissions.js';

/** For how long after a round or a challenge's puzzle has ended a guess may still be meant for it. */
export const LATE_GUESS_MS = 2 * 60_000;

/** A command that was not carried out, since the game that it was meant for is in doubt, or is over. */
export class Unrouted extends Mistake {
  constructor(
    reason: Phrase,
    /** The games that it could go to, the player's latest first. */
    readonly open: readonly Game[],
    /** The game that ended without the player seeing it, if one did. */
    readonly missed?: Game,
  ) {
    super(reason);
  }
}

const lastAction = (game: Game, caller: Caller): number => latestTime(entriesBy(game.log, caller.userId));

/** Whether a game was ended by someone else or by its deadline, and the player may still think it open. */
function missedEnd({ mode, log, endedAt, deadline }: Game, caller: Caller): boolean {
  const theirs = entriesBy(log, caller.userId);
  const { inSeries } = MODES[mode];
  // Whoever ends a challenge's puzzle expects another.
  if (lastPlayed(theirs) === endedAt && !inSeries) return false;
  const end = endedAt ?? deadline ?? 0;
  const wasTold = theirs.some(({ act, at }) => act === 'visit' && at >= end);
  return !wasTold && !((inSeries ?? isShared(mode)) && caller.at.getTime() - end > LATE_GUESS_MS);
}

function howItEnded({ mode, outcome, log }: Game): Phrase {
  const { oneTry } = MODES[mode];
  if (oneTry) return phrase(oneTry.late);
  const winner = outcome === 'won' && movesOf(log).at(-1)?.who?.name;
  return winner ? phrase('route-round-won', { winner: clip(winner, 32) }) : phrase('route-round-over');
}

/**
 * The open game that a command goes to, among the latest in the caller's slots; undefined if there is none; or
 * `Unrouted`. It is the game in which they last did something. A round takes it if they have no open game of their own.
 */
export function route<G extends Game>(games: readonly G[], caller: Caller): G | Unrouted | undefined {
  const isLive = (game: G): boolean => isOpen(game, caller.at);
  // Whoever has started another game in a slot of their own knows that the one before is over.
  const isReplaced = (game: G): boolean =>
    !isShared(game.mode) && !isLive(game) && games.some((other) => other.slot === game.slot && isLive(other));
  const playable = games
    .filter((game) => !isHost(game, caller) && !isReplaced(game))
    .map((game) => ({ game, at: lastAction(game, caller) }))
    .sort((one, other) => other.at - one.at || 0);
  const open = playable.map(({ game }) => game).filter(isLive);
  const round = open.find(({ mode }) => isShared(mode));
  const last = playable.find(({ at }) => at > -Infinity);

  if (last && isLive(last.game)) {
    const roundIsNewer = round && round !== last.game && (round.log[0]?.at ?? 0) >= last.at;
    return roundIsNewer ? new Unrouted(phrase('route-round-began'), open) : last.game;
  }
  if (last && missedEnd(last.game, caller)) return new Unrouted(howItEnded(last.game), open, last.game);
  if (open.some((game) => game !== round)) return new Unrouted(phrase('route-game-over'), open);
  // A host's command goes to their own round, whose rules say what they may do in it.
  return round ?? games.find(isLive);
}
