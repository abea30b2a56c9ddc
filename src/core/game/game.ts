/** How a game is played. `host` is a channel round whose secret one person chose. */
export type Mode = 'solo' | 'daily' | 'practice' | 'channel' | 'host';

/** `dropped` is a game that was given up before any move, which counts for nothing. */
export type Outcome = 'open' | 'won' | 'lost' | 'dropped';

export interface Person {
  readonly id: string;
  readonly name: string;
}

/** What the rules make of a secret and the moves so far. Each game's board adds its own details. */
export interface Board {
  readonly outcome: 'open' | 'won' | 'lost';
  /** How many guesses were made. */
  readonly turns: number;
  readonly score: number;
  /** Why these rules or moves keep the game off the leaderboard, if they do: "a hint was used". */
  readonly unranked: string | undefined;
}

/** The types of one kind of game. `setup` and `move` are stored as JSON, so later releases must read them too. */
export interface Types {
  readonly setup: unknown;
  readonly move: unknown;
  readonly board: Board;
}

/** What players can be ordered by. */
export const MEASURES = ['score', 'wins', 'streak'] as const;
export type Measure = (typeof MEASURES)[number];

/** What boards and statistics need to know of a kind of game. */
export interface Kind {
  /** Its name in the database, and that of its command. */
  readonly id: string;
  readonly title: string;
  /** What to type to start a game. */
  readonly startWith: string;
  /** Whether wins have scores, which are then its usual ranking. */
  readonly scored: boolean;
  /** Whether fewer guesses on average part players with equal wins. */
  readonly fewestTurns: boolean;
}

/** All that the shared machinery needs in order to run a kind of game. */
export interface Ruleset<T extends Types> extends Kind {
  readonly replay: (setup: T['setup'], moves: readonly T['move'][]) => T['board'];
}

/** Something done in a game. A `visit` changes nothing, but makes it the game that typed guesses go to. */
export type Act<Move> =
  { readonly act: 'start' | 'visit' | 'quit' } | { readonly act: 'move'; readonly move: Move };

/** An act, with the id and time of its interaction. Only a channel round says `who`. */
export type Entry<Move> = Act<Move> & { readonly id: string; readonly at: number; readonly who?: Person };

/** What a game's log comes to. It is stored with the log, so that boards are plain queries. */
export interface Result {
  readonly outcome: Outcome;
  readonly ranked: boolean;
  readonly turns: number;
  readonly score: number;
  readonly endedAt: number | null;
}

/** A game is its setup and its log; everything else is where it lives, or is derived. Times are in milliseconds. */
export interface Game<T extends Types = Types> extends Result {
  readonly id: string;
  readonly slot: string;
  readonly number: number;
  readonly version: number;
  readonly kind: string;
  readonly mode: Mode;
  readonly serverId: string;
  readonly owner: Person;
  readonly private: boolean;
  readonly saved: boolean;
  /** When a daily's date passes. */
  readonly deadline: number | null;
  readonly setup: T['setup'];
  readonly log: readonly Entry<T['move']>[];
}

/** A game as it stands after someone's interaction: all that a view needs. */
export interface Turn<T extends Types = Types> {
  readonly game: Game<T>;
  readonly board: T['board'];
  /** Unlike the stored outcome, this knows that a daily is lost once its date has passed. */
  readonly outcome: Outcome;
  /** What the interaction did, or undefined if it only looked. */
  readonly entry: Entry<T['move']> | undefined;
}

/** The modes in which a whole channel plays. */
export const SHARED_MODES: Mode[] = ['channel', 'host'];

/** Whether a whole channel plays the game. */
export const isShared = (mode: Mode): boolean => SHARED_MODES.includes(mode);

/** The entries that are moves, in order. */
export const movesOf = <Move>(log: readonly Entry<Move>[]): (Entry<Move> & { act: 'move' })[] =>
  log.filter((entry) => entry.act === 'move');

/** The board that a game's moves lead to. */
export const boardOf = <T extends Types>(
  rules: Ruleset<T>,
  game: Pick<Game<T>, 'setup' | 'log'>,
): T['board'] =>
  rules.replay(
    game.setup,
    movesOf(game.log).map((entry) => entry.move),
  );

/** How a game stands at an instant. */
export const outcomeAt = ({ outcome, deadline }: Pick<Game, 'outcome' | 'deadline'>, at: number): Outcome =>
  outcome === 'open' && deadline !== null && at >= deadline ? 'lost' : outcome;

const UNRANKED_MODES: Partial<Record<Mode, string>> = {
  practice: 'this is practice',
  channel: 'this is a channel round',
  host: 'this is a hosted round',
};

/** Why a game is unranked, or undefined if it is ranked. */
export const whyUnranked = (mode: Mode, board: Board): string | undefined =>
  UNRANKED_MODES[mode] ?? board.unranked;

/** What a log comes to. Giving up is a loss, unless no move was made in a game that is not a daily. */
export function resultOf<T extends Types>(
  rules: Ruleset<T>,
  game: Pick<Game<T>, 'mode' | 'setup' | 'log'>,
): Result {
  const board = boardOf(rules, game);
  const last = game.log.at(-1);
  const surrender = game.mode === 'daily' || movesOf(game.log).length > 0 ? 'lost' : 'dropped';
  const outcome = last?.act === 'quit' ? surrender : board.outcome;
  return {
    outcome,
    ranked: whyUnranked(game.mode, board) === undefined,
    turns: board.turns,
    score: board.score,
    endedAt: outcome === 'open' ? null : (last?.at ?? null),
  };
}

/** A log with one more entry. Only each person's latest visit is kept, so looking cannot make a log grow. */
export const withEntry = <Move>(log: readonly Entry<Move>[], entry: Entry<Move>): Entry<Move>[] => [
  ...log.filter((old) => !(entry.act === 'visit' && old.act === 'visit' && old.who?.id === entry.who?.id)),
  entry,
];
