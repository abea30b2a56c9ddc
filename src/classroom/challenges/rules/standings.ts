import type { Person } from '../../../games/rules/entries.js';
import type { Game } from '../../../games/rules/game.js';
import type { Challenge } from './challenge.js';

/** How one player has done in a challenge. */
export interface Entrant {
  readonly player: Person;
  /** Equal results share a rank. */
  readonly rank: number;
  readonly solved: number;
  /** The guesses in the puzzles that they solved. */
  readonly guesses: number;
  /** From opening their first puzzle to their last solution. */
  readonly milliseconds: number;
  /** When their last puzzle ended, if they have played them all. */
  readonly finishedAt: number | undefined;
}

/** A challenge with its players, best first. */
export interface ChallengeStandings {
  readonly challenge: Challenge;
  readonly entrants: readonly Entrant[];
}

/** A player's place in a race or a duel that is over, which is what leaderboards and statistics count. */
export interface Placing extends Pick<Entrant, 'rank' | 'solved' | 'guesses'> {
  readonly challengeId: string;
  readonly serverId: string;
  readonly endedAt: Date;
}

/** How far one player has come in a challenge. */
export interface PlayerProgress {
  readonly challenge: Challenge;
  /** Their games so far, in order. */
  readonly attempts: readonly Game[];
  /** The one to play now, unless the challenge is over or none is open. */
  readonly current: Game | undefined;
  readonly finished: boolean;
}

/** Whether an attempt was won in time. A deadline can be brought forward while a move is on its way. */
export const isSolved = ({ outcome, endedAt, deadline }: Game): boolean =>
  outcome === 'won' && (endedAt ?? 0) <= (deadline ?? 0);

/**
 * The forfeit that someone makes by leaving a duel now, if they make one. They do not while the other has not begun, or
 * has solved nothing where they have. An opponent who has seen no puzzle has not yet accepted.
 */
export function forfeitBy({ challenge, entrants }: ChallengeStandings, userId: string): Challenge['ending'] {
  const own = entrants.find(({ player }) => player.id === userId);
  const other = entrants.find((entrant) => entrant !== own);
  if (!challenge.opponent || !other || (other.solved === 0 && own && own.solved > 0)) return null;
  if (userId === challenge.starter.id) return 'starter-forfeited';
  return own ? 'opponent-forfeited' : null;
}
