// What a person may do in a game.
import type { Caller } from '../../caller.js';
import { Mistake } from '../../language/mistake.js';
import { lastPlayed } from './entries.js';
import type { Game } from './game.js';
import { isHosted, isShared, type Mode, MODES } from './modes.js';
import type { GameKind } from './ruleset.js';
import { serverIdOf } from './slots.js';

const MINUTE = 60_000;
const IDLE_MINUTES = 10;

/** A press on somebody else's board. */
export class NotYours extends Mistake<'game-not-yours' | 'score-not-yours'> {}

/** Refuses a caller who has no part in a game. */
export function checkMaySee(game: Game, caller: Caller): void {
  const allowed = isShared(game.mode)
    ? game.serverId === serverIdOf(caller)
    : game.owner.id === caller.userId;
  if (!allowed) throw new NotYours('game-not-yours');
}

/** Whether the caller chose a game's secret. */
export const isHost = (game: Game, caller: Caller): boolean =>
  isHosted(game.mode) && game.owner.id === caller.userId;

/** What sentences call the secret of a round. */
export const hostedAs = ({ secret }: GameKind) => ({ secret: secret ?? 'word' }) as const;

/** Refuses a guess from the person who chose the secret. */
export function checkMayGuess(kind: GameKind, game: Game, caller: Caller): void {
  if (isHost(game, caller)) throw new Mistake('host-cannot-guess', hostedAs(kind));
}

/** Refuses a hint where there are none. */
export function checkMayHint({ mode }: Game): void {
  if (MODES[mode].inSeries) throw new Mistake('attempt-no-hints');
}

/** Only its starter or a moderator may end a round, until it has lain idle. Then anyone may. */
export function checkMayEnd(game: Game, caller: Caller): void {
  if (game.owner.id === caller.userId || caller.moderator) return;
  const minutes = Math.ceil(IDLE_MINUTES - (caller.at.getTime() - lastPlayed(game.log)) / MINUTE);
  if (minutes > 0) throw new Mistake('round-not-idle', { minutes });
}

/** Refuses a mode that makes no sense here. */
export function checkMode(mode: Mode, hidden: boolean | undefined, caller: Caller): void {
  const { needsServer, audience } = MODES[mode];
  if (needsServer && caller.serverId === null) throw new Mistake(needsServer);
  if (hidden && audience === 'public') throw new Mistake('round-cannot-be-private');
}
