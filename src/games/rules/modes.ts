import type { Label } from '../../language/phrase.js';

/** All that differs between the ways to play a game. No other code asks which mode a game has. */
export interface ModeRules {
  /** What boards call it, unless it is the usual one. */
  readonly title?: Label;
  /** A slot holds one open game at most, so modes that share one take turns. */
  readonly slot: 'own' | 'daily' | 'channel' | 'challenge';
  /** Who may guess: the game's owner, everyone in its channel, or everyone but the owner, who chose the secret. */
  readonly players: 'owner' | 'everyone' | 'others';
  /** Who sees its boards. `chosen` leaves that to the player and the server's settings. */
  readonly audience: 'chosen' | 'private' | 'public';
  /**
   * Others play for the same secret until a deadline, and each has one try. The labels are what a player is told who
   * guesses too late, who types that secret elsewhere, and who is about to give up.
   */
  readonly oneTry?: { readonly late: Label; readonly secret: Label; readonly givingUp: Label };
  /** There is a game for each date, whose secret the whole server shares. Its deadline is the end of that date. */
  readonly dated?: true;
  /** One of a challenge's puzzles. It has no hints, a loss does not show its secret, and only the challenge counts it. */
  readonly inSeries?: true;
  /** Its board shows the secret from the start, so a win is no result. */
  readonly showsSecret?: true;
  /** Why it counts for no leaderboard, if it does not. */
  readonly unranked?: Label;
  /** Why it cannot be played in direct messages, if it cannot. */
  readonly needsServer?: Label;
}

const RULES = {
  solo: { slot: 'own', players: 'owner', audience: 'chosen' },
  daily: {
    title: 'mode-daily',
    slot: 'daily',
    players: 'owner',
    audience: 'private',
    oneTry: { late: 'route-date-passed', secret: 'secret-daily', givingUp: 'confirm-give-up-daily' },
    dated: true,
    needsServer: 'daily-needs-server',
  },
  practice: {
    title: 'mode-practice',
    slot: 'own',
    players: 'owner',
    audience: 'chosen',
    showsSecret: true,
    unranked: 'unranked-practice',
  },
  channel: {
    title: 'mode-channel',
    slot: 'channel',
    players: 'everyone',
    audience: 'public',
    unranked: 'unranked-channel',
    needsServer: 'round-needs-server',
  },
  host: {
    title: 'mode-host',
    slot: 'channel',
    players: 'others',
    audience: 'public',
    unranked: 'unranked-host',
    needsServer: 'round-needs-server',
  },
  challenge: {
    title: 'mode-challenge',
    slot: 'challenge',
    players: 'owner',
    audience: 'private',
    oneTry: { late: 'attempt-over', secret: 'attempt-secret', givingUp: 'attempt-give-up' },
    inSeries: true,
    unranked: 'unranked-challenge',
  },
} as const satisfies Record<string, ModeRules>;

/** A way to play a game. Its name is stored. Those that a ruleset lists are the choices of its `mode` option. */
export type Mode = keyof typeof RULES;

/** The rules of each mode. */
export const MODES: Readonly<Record<Mode, ModeRules>> = RULES;

/** The modes whose rules pass a test, for a query. */
export const modesWhere = (test: (rules: ModeRules) => unknown): Mode[] =>
  (Object.keys(MODES) as Mode[]).filter((mode) => test(MODES[mode]));

/** Whether games in a mode are rounds, which a whole channel plays. */
export const isShared = (mode: Mode): boolean => MODES[mode].players !== 'owner';

/** Whether whoever starts a game in a mode chooses its secret. */
export const isHosted = (mode: Mode): boolean => MODES[mode].players === 'others';

/** Whether a game is one that `named` can mean. Any round is the channel's, but no other mode stands for a second. */
export const answersTo = (mode: Mode, named: Mode): boolean =>
  mode === named || (isShared(mode) && MODES[named].players === 'everyone');

/** Whether statistics count a mode's games. */
export const isCounted = ({ showsSecret, inSeries }: ModeRules): boolean => !showsSecret && !inSeries;
