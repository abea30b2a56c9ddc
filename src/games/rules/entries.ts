// A game's log: who did what in it, and when. Entries are stored as JSON, so later releases must read them too.

export interface Person {
  readonly id: string;
  readonly name: string;
}

/**
 * Something done in a game. A `visit` changes nothing on the board, but makes it the game that typed guesses go to.
 * `share` posts a finished daily's result.
 */
export type Act<Move> =
  { readonly act: 'start' | 'visit' | 'quit' | 'share' } | { readonly act: 'move'; readonly move: Move };

/** The id and the time, in milliseconds, of an interaction. Only a round says `who`: other games have one player. */
export interface Stamp {
  readonly id: string;
  readonly at: number;
  readonly who?: Person;
}

export type LogEntry<Move = unknown> = Act<Move> & Stamp;

/** A move as the rules see it. It has no stamp if its game is not stored. */
export type Played<Move> = { readonly move: Move } & Partial<Stamp>;

/** The entries that are moves, in order. */
export const movesOf = <Move>(log: readonly LogEntry<Move>[]): (LogEntry<Move> & { act: 'move' })[] =>
  log.filter((entry) => entry.act === 'move');

/** The ids of those who made some moves of a round, each once. */
export const makersOf = (moves: readonly Partial<Stamp>[]): string[] => [
  ...new Set(moves.flatMap(({ who }) => (who?.id ? [who.id] : []))),
];

/** The entries of one player. */
export const entriesBy = <Move>(log: readonly LogEntry<Move>[], userId: string): LogEntry<Move>[] =>
  log.filter(({ who }) => who === undefined || who.id === userId);

/** The time of the latest of some entries, which need not be the last: interactions can overtake each other. */
export const latestTime = (entries: readonly Stamp[]): number =>
  entries.reduce((latest, { at }) => Math.max(latest, at), -Infinity);

/** When a game last went forward. Looking at it does not count. */
export const lastPlayed = (log: readonly LogEntry[]): number =>
  latestTime(log.filter(({ act }) => act !== 'visit' && act !== 'share'));

/** A log with one more entry. Only each person's latest visit is kept, so looking cannot make a log grow. */
export const withEntry = <Move>(log: readonly LogEntry<Move>[], entry: LogEntry<Move>): LogEntry<Move>[] => [
  ...log.filter((old) => !(entry.act === 'visit' && old.act === 'visit' && old.who?.id === entry.who?.id)),
  entry,
];
