import { Mistake } from '../../language/mistake.js';
import { phrase } from '../../language/phrase.js';
import { PERIODS } from './calendar.js';
import type { GameKind, Measure } from './ruleset.js';

/** How many players a page of a leaderboard holds. */
export const PAGE_ROWS = 10;

/** What a ranking can cover. `today` ranks that date's daily, by what each win cost. */
export const RANKED_PERIODS = ['today', ...PERIODS] as const;
type Period = (typeof RANKED_PERIODS)[number];

/** A player's row in a ranking. Equal results share a `rank`; `position` counts the rows from 1. */
export interface Standing {
  readonly position: number;
  readonly rank: number;
  readonly userId: string;
  readonly name: string;
  readonly value: number;
  /** The guesses in all their wins together, where that parts equals; otherwise 0. */
  readonly turns: number;
}

/** A way to order a server's players. The period is `all` unless it is by wins. */
export interface Ranking {
  readonly kind: GameKind;
  readonly by: Measure;
  readonly period: Period;
}

/** Some rows of a ranking, and the row of the player who asked if they have one. */
export interface Standings extends Ranking {
  readonly players: number;
  readonly rows: readonly Standing[];
  readonly own: Standing | undefined;
}

/** A page of a ranking. If nobody is on it, `others` tells of the wins that it does not count. */
export interface Page extends Standings {
  /** The date on which a term began, if that is why earlier games do not count. */
  readonly termBegan?: number | undefined;
  readonly others?: {
    /** The players with the most ranked wins. */
    readonly winners: readonly Standing[];
    /** How many games were won, ranked or not. */
    readonly wins: number;
  };
}

/** Runs of daily wins on consecutive dates. */
export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** One player's record in one kind of game. */
export interface Statistics {
  readonly kind: GameKind;
  readonly played: number;
  readonly won: number;
  /** How many of those wins were in a channel's rounds. */
  readonly roundsWon: number;
  readonly streak: Streak;
  readonly bestScore: number | undefined;
  /** A personal best that was not saved. */
  readonly unsaved: { readonly id: string; readonly score: number } | undefined;
  /** How many ranked wins took each number of guesses. */
  readonly winsByTurns: ReadonlyMap<number, number>;
}

/** The periods over which a kind of game's wins are ranked. Only one with a daily has streaks, and a `today`. */
export const periodsOf = (kind: GameKind): readonly Period[] =>
  kind.measures.includes('streak') ? RANKED_PERIODS : PERIODS;

/** The rankings that someone asked for, among these kinds of game. A period with no measure means wins. */
export function rankingsOf(
  kinds: readonly GameKind[],
  by: Measure | undefined,
  period: Period | undefined,
): Ranking[] {
  const measure = by ?? (period && 'wins');
  const covered = kinds.filter((kind) => periodsOf(kind).includes(period ?? 'all'));
  if (covered.length === 0)
    throw new Mistake('today-has-no-daily', { games: kinds.map(({ title }) => phrase(title)) });
  if (measure !== 'wins' && (period ?? 'all') !== 'all') {
    throw new Mistake('ranking-period-needs-wins');
  }
  const ranked = covered.filter((kind) => !measure || kind.measures.includes(measure));
  if (ranked.length === 0) {
    throw new Mistake('ranking-unavailable', {
      games: kinds.map(({ title }) => phrase(title)),
      by: measure ?? 'wins',
    });
  }
  return ranked.map((kind) => ({ kind, by: measure ?? kind.measures[0], period: period ?? 'all' }));
}

/** The mean number of guesses in a player's wins, where the ranking goes by that too. */
export const meanTurns = ({ turns, value }: Standing): number | undefined =>
  turns > 0 ? turns / value : undefined;
