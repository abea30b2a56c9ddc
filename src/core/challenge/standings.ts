import type { Person } from '../game/entries.js';
import type { Game } from '../game/game.js';
import { CONTESTS } from '../game/kinds.js';
import { attemptSlot } from '../game/slots.js';
import { type Challenge, FORMATS } from './challenge.js';

/** How one player has done in a challenge. */
export interface Entrant {
  readonly player: Person;
  /** Their games, one for each round that they have reached, in order. */
  readonly attempts: readonly Game[];
  readonly finished: boolean;
  readonly solved: number;
  /** The guesses in the puzzles that they solved. */
  readonly guesses: number;
  /** From opening their first puzzle to their last solution. It is 0 where time does not count. */
  readonly milliseconds: number;
  /** Equal results share a rank. */
  readonly rank: number;
}

type Merit = Pick<Entrant, 'solved' | 'guesses' | 'milliseconds'>;

const byMerit = (one: Merit, other: Merit): number =>
  other.solved - one.solved || one.guesses - other.guesses || one.milliseconds - other.milliseconds;

/** Whether an attempt was won in time. A deadline can be brought forward while a move is on its way. */
export const isSolved = ({ outcome, endedAt }: Game, { deadline }: Challenge): boolean =>
  outcome === 'won' && (endedAt ?? 0) <= deadline;

function entrantOf(challenge: Challenge, games: readonly Game[], player: Person): Omit<Entrant, 'rank'> {
  const attempts = games.toSorted((one, other) => one.number - other.number);
  const solved = attempts.filter((game) => isSolved(game, challenge));
  const began = attempts[0]?.log[0]?.at ?? 0;
  const last = attempts.at(-1);
  return {
    player: last?.owner ?? player,
    attempts,
    finished: last?.number === challenge.rounds && last.outcome !== 'open',
    solved: solved.length,
    guesses: solved.reduce((sum, { turns }) => sum + turns, 0),
    milliseconds: FORMATS[challenge.format].contest ? (solved.at(-1)?.endedAt ?? began) - began : 0,
  };
}

/** A challenge's players, best first: by puzzles solved, then fewest guesses, then time. */
export function entrantsOf(challenge: Challenge, games: readonly Game[]): Entrant[] {
  const players = new Map(games.map(({ owner }) => [owner.id, { owner, games: [] as Game[] }]));
  for (const game of games) players.get(game.owner.id)?.games.push(game);
  const sorted = [...players.values()]
    .map(({ owner, games }) => entrantOf(challenge, games, owner))
    .sort(byMerit);
  return sorted.map((entrant) => ({
    ...entrant,
    rank: 1 + sorted.findIndex((other) => byMerit(other, entrant) === 0),
  }));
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

/** A challenge with its players. */
export interface ChallengeStandings {
  readonly challenge: Challenge;
  readonly entrants: readonly Entrant[];
}

/** Whether a challenge that is over gives wins and losses. Nobody wins alone, or by solving nothing. */
export const counts = ({ challenge, entrants }: ChallengeStandings): boolean =>
  FORMATS[challenge.format].contest &&
  !challenge.voided &&
  entrants.length > 1 &&
  (entrants[0]?.solved ?? 0) > 0;

/** A player's result in a contest as a finished game, which is what leaderboards and statistics count. */
export const placingOf = (
  { id, serverId, deadline }: Challenge,
  { player, rank, solved, guesses }: Entrant,
): Game => ({
  id: `${id}.${player.id}`,
  slot: attemptSlot({ kind: CONTESTS.id, id }, player.id),
  number: 1,
  version: 1,
  kind: CONTESTS.id,
  mode: 'placing',
  serverId,
  challengeId: null,
  owner: player,
  private: false,
  saved: false,
  deadline: null,
  setup: { challenge: id, rank },
  log: [],
  outcome: rank === 1 ? 'won' : 'lost',
  ranked: true,
  turns: guesses,
  score: solved,
  endedAt: deadline,
});
