// What a game holds about one person: to hand to them, or to take out.
import type { Caller } from '../caller.js';
import { type Game, outcomeAt, type Person } from './game.js';

const NOBODY: Person = { id: '', name: '' };

const time = (at: number): string => new Date(at).toISOString();

/** A game as its player's export shows it: none of other people's acts, and no secret that is still in play. */
export function exported(game: Game, { userId, at }: Caller): object {
  const outcome = outcomeAt(game, at.getTime());
  const { kind, mode, serverId, ranked, turns, score, saved } = game;
  const acts = game.log.filter(({ who }) => (who?.id ?? userId) === userId);
  return {
    ...{ kind, mode, serverId, outcome, ranked, turns, score, saved },
    private: game.private,
    name: game.owner.id === userId ? game.owner.name : undefined,
    setup: outcome === 'open' ? undefined : game.setup,
    acts: acts.map(({ at, who, ...act }) => ({ ...act, at: time(at), name: who?.name })),
  };
}

/** The next version of a channel round, with someone's name and id taken off. Their guesses stay, as nobody's. */
export const withoutPerson = (game: Game, userId: string): Game => ({
  ...game,
  version: game.version + 1,
  owner: game.owner.id === userId ? NOBODY : game.owner,
  log: game.log.map((entry) => (entry.who?.id === userId ? { ...entry, who: NOBODY } : entry)),
});
