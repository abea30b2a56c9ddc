import { verbatim } from '../mistake.js';
import { listed } from '../prose.js';
import type { Period } from './calendar.js';
import type { Kind, Measure } from './game.js';

/** How many players a page of a leaderboard holds. */
export const PAGE_ROWS = 10;

/** A player's place in a ranking. Equal results share a `rank`; `position` counts the rows from 1. */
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
  readonly kind: Kind;
  readonly by: Measure;
  readonly period: Period;
}

/** Some rows of a ranking, and the row of the player who asked if they have one. */
export interface Standings extends Ranking {
  readonly players: number;
  readonly rows: readonly Standing[];
  readonly own: Standing | undefined;
}

/** Runs of daily wins on consecutive dates. */
export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** One player's record in one kind of game. */
export interface Statistics {
  readonly kind: Kind;
  readonly played: number;
  readonly won: number;
  readonly streak: Streak;
  readonly bestScore: number | undefined;
  /** A personal best that was not saved. */
  readonly unsaved: { readonly id: string; readonly score: number } | undefined;
  /** How many ranked wins took each number of guesses. */
  readonly winsByTurns: ReadonlyMap<number, number>;
}

/** The ways in which a kind of game is ranked, its usual one first. */
export const measuresOf = (kind: Kind): [Measure, ...Measure[]] =>
  kind.scored ? ['score', 'wins', 'streak'] : ['wins', 'streak'];

/** The rankings that someone asked for, among these kinds of game. A period with no measure means wins. */
export function rankingsOf(
  kinds: readonly Kind[],
  by: Measure | undefined,
  period: Period | undefined,
): Ranking[] {
  const measure = by ?? (period && 'wins');
  if (measure !== 'wins' && (period ?? 'all') !== 'all') {
    throw verbatim('A period applies only to wins. Leave it out, or rank by wins.');
  }
  const ranked = kinds.filter((kind) => !measure || measuresOf(kind).includes(measure));
  if (ranked.length === 0) {
    throw verbatim(
      `${listed(kinds.map(({ title }) => title))} has no ${measure}. Rank it by wins or by streak.`,
    );
  }
  return ranked.map((kind) => ({ kind, by: measure ?? measuresOf(kind)[0], period: period ?? 'all' }));
}

/** The mean number of guesses in a player's wins, where the ranking goes by that too. */
export const meanTurns = ({ turns, value }: Standing): number | undefined =>
  turns > 0 ? turns / value : undefined;
