// What brings a player back: today's dailies, and what a finished game leads to.
import type { Award } from './league.js';
import type { GameKind } from './ruleset.js';
import type { Page, Streak } from './standings.js';

/** How far a player is with one of today's dailies. */
export type DailyState = 'new' | 'open' | 'won' | 'lost';

/** Whether a daily can still be played. */
export const isPlayable = (state: DailyState): boolean => state === 'new' || state === 'open';

/** Today's dailies, as one player finds them. */
export interface TodayOverview {
  readonly day: number;
  readonly endsAt: number;
  readonly serverStreak: number;
  readonly hidden: boolean;
  /** Whether the server has the daily post. */
  readonly posted: boolean;
  readonly puzzles: readonly {
    readonly kind: GameKind;
    readonly state: DailyState;
    readonly streak: Streak;
    readonly leaders: Page;
  }[];
}

/** What a finished board adds to its game. */
export interface Sequel {
  /** The player's streak, after a daily. */
  readonly streak?: Streak;
  /** One that they have yet to finish today, after a daily. */
  readonly nextDaily?: GameKind | undefined;
  /** The league points that it earned, but for those of hidden players. */
  readonly awards?: readonly Award[];
  /** Whether its one player is hidden, and so has points that no board shows. */
  readonly hidden?: boolean;
}
