// Which game a person means, and what they may do in it.
import type { Caller } from '../caller.js';
import { Mistake, verbatim } from '../mistake.js';
import { count } from '../prose.js';
import { type Game, isShared, type Mode, movesOf, outcomeAt } from './game.js';

const MINUTE = 60_000;
const IDLE_MINUTES = 10;

/** A press on somebody else's board. */
export class NotYours extends Mistake {}

/** Whose boards a game counts for: the server's, or in direct messages the player's alone. */
export const placeOf = (caller: Pick<Caller, 'serverId' | 'userId'>): string =>
  caller.serverId ?? `dm:${caller.userId}`;

/** The slot of a caller's games in some mode. A slot holds one open game at most. */
export function slotOf(kind: string, mode: Mode, caller: Caller): string {
  if (isShared(mode)) return `${kind}:channel:${placeOf(caller)}:${caller.channelId}`;
  return `${kind}:${mode === 'daily' ? 'daily' : 'own'}:${placeOf(caller)}:${caller.userId}`;
}

/** When a game last had a player's attention: when it began, or when they last did anything in it. */
function attention({ log }: Game, userId: string): number {
  const theirs = log.findLast((entry) => entry.who === undefined || entry.who.id === userId);
  return (theirs ?? log[0])?.at ?? 0;
}

const isHost = (game: Game, caller: Caller): boolean =>
  game.mode === 'host' && game.owner.id === caller.userId;

/** The open game that a typed guess goes to. A host's own game comes before the round that they cannot play. */
export function currentGame<G extends Game>(games: readonly G[], caller: Caller): G | undefined {
  const priority = (game: G): number => (isHost(game, caller) ? 0 : attention(game, caller.userId));
  return games
    .filter((game) => outcomeAt(game, caller.at.getTime()) === 'open')
    .sort((one, other) => priority(other) - priority(one))[0];
}

/** Whether a move is the one that won a daily which others may still be playing, as when it is sent twice. */
export const spoilsDaily = (move: unknown, { outcome, deadline, log }: Game, caller: Caller): boolean =>
  outcome === 'won' &&
  caller.at.getTime() < (deadline ?? 0) &&
  JSON.stringify(movesOf(log).at(-1)?.move) === JSON.stringify(move);

/** Refuses a caller who has no place at a game. */
export function checkSeat(game: Game, caller: Caller): void {
  const seated = isShared(game.mode) ? game.serverId === placeOf(caller) : game.owner.id === caller.userId;
  if (!seated)
    throw new NotYours('verbatim', { text: 'That game is somebody else’s, but you can start your own.' });
}

/** Refuses a guess from the person who chose the secret. */
export function checkMayGuess(game: Game, caller: Caller): void {
  if (isHost(game, caller)) throw verbatim('You chose this word, so the guessing is for everyone else.');
}

/** Only its starter or a moderator may end a channel round, until it has lain idle. Then anyone may. */
export function checkMayEnd(game: Game, caller: Caller): void {
  if (game.owner.id === caller.userId || caller.moderator) return;
  const lastMove = game.log.findLast((entry) => entry.act !== 'visit')?.at ?? 0;
  const wait = Math.ceil(IDLE_MINUTES - (caller.at.getTime() - lastMove) / MINUTE);
  if (wait > 0) {
    throw verbatim(
      `Only the person who started this round, or a moderator, can end it now. Anyone can after ${count(wait, 'more minute')} with no guess.`,
    );
  }
}

/** Refuses a mode that makes no sense here. */
export function checkMode(mode: Mode, hidden: boolean | undefined, caller: Caller): void {
  if (caller.serverId === null && (mode === 'daily' || isShared(mode))) {
    const what = mode === 'daily' ? 'The daily' : 'A channel round';
    throw verbatim(`${what} is played in a server. Here in direct messages you can play solo.`);
  }
  if (hidden && isShared(mode)) throw verbatim('A channel round is for everyone, so it cannot be private.');
}
