import type { Label } from '../language/phrase.js';

/** All that differs between the ways to play a game. No other code asks which mode a game has. */
export interface ModeRules {
  /** What boards call it, unless it is the usual one. */
  readonly title?: Label;
  /** A slot holds one open game at most, so modes that share one take turns. */
  readonly slot: 'own' | 'daily' | 'channel';
  /** Who may guess: the game's owner, everyone in its channel, or everyone but the owner, who chose the secret. */
  readonly players: 'owner' | 'everyone' | 'others';
  /** Who sees its boards. `chosen` leaves that to the player and the server's settings. */
  readonly audience: 'chosen' | 'private' | 'public';
  /** One try for each date, at a secret that the whole server shares. Its deadline is the end of that date. */
  readonly dated?: true;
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
} as const satisfies Record<string, ModeRules>;

/** A way to play a game. Its name is stored, and is a choice of the `mode` option. */
export type Mode = keyof typeof RULES;

/** The rules of each mode. */
export const MODES: Readonly<Record<Mode, ModeRules>> = RULES;

/** The modes whose rules pass a test, for a query. */
export const modesWhere = (test: (rules: ModeRules) => unknown): Mode[] =>
  (Object.keys(MODES) as Mode[]).filter((mode) => test(MODES[mode]));

/** Whether games in a mode are rounds, which a whole channel plays. */
export const isShared = (mode: Mode): boolean => MODES[mode].players !== 'owner';
