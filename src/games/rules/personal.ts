// What a game holds about one person: to hand to them, or to take out.
import type { Caller } from '../../caller.js';
import { dayText } from './calendar.js';
import { entriesBy, lastPlayed, type Person } from './entries.js';
import { type ErasedGame, type Game, isOpen, outcomeAt, surrenderOf } from './game.js';
import { isShared, MODES } from './modes.js';
import { isHost } from './permissions.js';
import { channelIdOf } from './slots.js';

const NOBODY: Person = { id: '', name: '' };

const time = (at: number): string => new Date(at).toISOString();

/** A game as its player's export shows it: none of other people's acts, and no secret that is still in play. */
export function exported(game: Game, { userId, at }: Caller): object {
  const outcome = outcomeAt(game, at.getTime());
  const inPlay = outcome === 'open' || (MODES[game.mode].inSeries && at.getTime() < (game.deadline ?? 0));
  const { kind, mode, serverId, ranked, turns, score, stars, saved } = game;
  return {
    ...{ kind, mode, serverId, outcome, ranked, turns, score, stars, saved },
    channelId: isShared(mode) ? channelIdOf(game.slot) : undefined,
    challengeId: game.challengeId ?? undefined,
    private: game.private,
    name: game.owner.id === userId ? game.owner.name : undefined,
    setup: inPlay ? undefined : game.setup,
    acts: entriesBy(game.log, userId).map(({ at, who, ...act }) => ({
      ...act,
      at: time(at),
      name: who?.name,
    })),
  };
}

/** The mark of a deleted daily or attempt, as its player's export shows it. */
export const exportedMark = ({ kind, serverId, challengeId, number, deadline }: ErasedGame): object => ({
  kind,
  serverId,
  ...(challengeId === null ? { date: dayText(number) } : { challengeId, round: number }),
  keptUntil: time(deadline ?? 0),
});

/**
 * The next version of a round, with the caller's name and id taken off. Their guesses stay, as nobody's. A round that
 * they host ends, since nothing would be left to keep them from solving their own word.
 */
export function withoutPerson(game: Game, caller: Caller): Game {
  const { userId, requestId, at } = caller;
  const log = game.log.map((entry) => (entry.who?.id === userId ? { ...entry, who: NOBODY } : entry));
  const owner = game.owner.id === userId ? NOBODY : game.owner;
  const next = { ...game, version: game.version + 1, owner, log };
  if (!isHost(game, caller) || !isOpen(game, at)) return next;
  log.push({ act: 'quit', id: requestId, at: at.getTime(), who: NOBODY });
  return { ...next, outcome: surrenderOf(game), endedAt: lastPlayed(log) };
}
