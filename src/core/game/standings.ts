import type { Period } from './calendar.js';
import type { Kind, Measure } from './game.js';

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

/** Some rows of a ranking, and the row of the player who asked if they have one. */
export interface Standings {
  readonly kind: Kind;
  readonly by: Measure;
  readonly period: Period;
  readonly players: number;
  readonly rows: readonly Standing[];
  readonly own: Standing | undefined;
}

/** One player's record in one kind of game. */
export interface Statistics {
  readonly kind: Kind;
  readonly played: number;
  readonly won: number;
  readonly streak: { readonly current: number; readonly best: number };
  readonly bestScore: number | undefined;
  /** A personal best that was not saved. */
  readonly unsaved: { readonly id: string; readonly score: number } | undefined;
  /** How many ranked wins took each number of guesses. */
  readonly winsByTurns: ReadonlyMap<number, number>;
}

/** The ways in which a kind of game is ranked, its usual one first. */
export const measuresOf = (kind: Kind): [Measure, ...Measure[]] =>
  kind.scored ? ['score', 'wins', 'streak'] : ['wins', 'streak'];
