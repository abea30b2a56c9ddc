import type { Daily } from './dailies.js';
import type { Puzzle } from './puzzle.js';
import type { GameKind } from './ruleset.js';

/** Races and duels, as leaderboards and statistics count them. */
export const CONTESTS: GameKind = {
  id: 'challenge',
  title: 'challenge-title',
  startWith: '/challenge start',
  measures: ['wins'],
  fewestTurns: false,
};

/** The kinds of game that the bot has, by what can be done with them. */
export interface Kinds {
  /** Those that anyone can start with one press. */
  readonly solo: readonly GameKind[];
  /** Those that leaderboards and statistics cover. */
  readonly ranked: readonly GameKind[];
  readonly dailies: readonly Daily[];
  readonly puzzles: readonly Puzzle[];
}
