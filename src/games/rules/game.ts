import type { Caller } from '../../caller.js';
import type { Label } from '../../language/phrase.js';
import { type Act, type LogEntry, lastPlayed, movesOf, type Person, withEntry } from './entries.js';
import { isShared, type Mode, MODES } from './modes.js';
import type { Board, GameTypes, Ruleset } from './ruleset.js';

/** `dropped` is a game that was given up before any move, which counts for nothing. */
export type Outcome = 'open' | 'won' | 'lost' | 'dropped';

/** What a game's log comes to. It is stored with the log, so that leaderboards are plain queries. */
export interface GameResult {
  readonly outcome: Outcome;
  readonly ranked: boolean;
  readonly turns: number;
  readonly score: number;
  /** How well it was won. A hint, or an easier level, earns none. */
  readonly stars: number;
  /** What went wrong in each move that was marked wrong, where the rules name that. */
  readonly slips: readonly string[];
  readonly endedAt: number | null;
}

/** A game is its setup and its log; everything else is where it lives, or is derived. Times are in milliseconds. */
export interface Game<T extends GameTypes = GameTypes> extends GameResult {
  readonly id: string;
  readonly slot: string;
  /** Counts the games in its slot. In a dated mode it is the date. */
  readonly number: number;
  readonly version: number;
  readonly kind: string;
  readonly mode: Mode;
  readonly serverId: string;
  /** The challenge that it is an attempt in, if any. */
  readonly challengeId: string | null;
  /** Who started it. */
  readonly owner: Person;
  readonly private: boolean;
  readonly saved: boolean;
  /** When it is lost, if it is still open then. */
  readonly deadline: number | null;
  readonly setup: T['setup'];
  readonly log: readonly LogEntry<T['move']>[];
}

/** All that is left of a one-try game whose player deleted their data. It bars a second try until its deadline. */
export interface ErasedGame extends Pick<
  Game,
  'slot' | 'number' | 'kind' | 'serverId' | 'challengeId' | 'deadline'
> {
  readonly outcome: 'erased';
}

/** A game as it stands after someone's interaction: all that a view needs. */
export interface Turn<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly board: T['board'];
  /** Unlike the stored outcome, this knows that a game is lost once its deadline has passed. */
  readonly outcome: Outcome;
  /** What the interaction did, or undefined if it only looked. */
  readonly entry: LogEntry<T['move']> | undefined;
}

/** How a game stands at an instant. */
export const outcomeAt = ({ outcome, deadline }: Pick<Game, 'outcome' | 'deadline'>, at: number): Outcome =>
  outcome === 'open' && deadline !== null && at >= deadline ? 'lost' : outcome;

/** Whether a game takes moves at an instant. */
export const isOpen = (game: Game, at: Date): boolean => outcomeAt(game, at.getTime()) === 'open';

/** Why a game is unranked, or undefined if it is ranked. */
export const whyUnranked = (mode: Mode, board: Board): Label | undefined =>
  MODES[mode].unranked ?? board.unranked;

/** Whether giving up would be a loss. It is not before the first move, unless it is the player's one try. */
export const hasStakes = ({ mode, log }: Pick<Game, 'mode' | 'log'>): boolean =>
  MODES[mode].oneTry !== undefined || movesOf(log).length > 0;

/** What giving a game up comes to. */
export const surrenderOf = (game: Pick<Game, 'mode' | 'log'>): Outcome =>
  hasStakes(game) ? 'lost' : 'dropped';

/** What a log, and the board that it leads to, come to. */
export function resultOf(game: Pick<Game, 'mode' | 'log'>, board: Board): GameResult {
  const outcome = game.log.some(({ act }) => act === 'quit') ? surrenderOf(game) : board.outcome;
  return {
    outcome,
    ranked: whyUnranked(game.mode, board) === undefined,
    turns: board.turns,
    score: board.score,
    stars: outcome === 'won' && !board.unranked ? (board.stars ?? 0) : 0,
    slips: board.slips ?? [],
    endedAt: outcome === 'open' ? null : lastPlayed(game.log),
  };
}

/** A game as a caller finds it. */
export const turnOf = <T extends GameTypes>(
  rules: Ruleset<T>,
  game: Game<T>,
  caller: Caller,
  board = rules.replay(game.setup, movesOf(game.log)),
): Turn<T> => ({
  game,
  board,
  outcome: outcomeAt(game, caller.at.getTime()),
  entry: game.log.findLast(({ id }) => id === caller.requestId),
});

/** The next version of a game, in which a caller has done some things. One that is over keeps its result. */
export function withActs<T extends GameTypes>(
  rules: Ruleset<T>,
  game: Game<T> | Omit<Game<T>, keyof GameResult>,
  caller: Caller,
  acts: readonly Act<T['move']>[],
): Turn<T> {
  const person = { id: caller.userId, name: caller.name };
  const stamp = {
    id: caller.requestId,
    at: caller.at.getTime(),
    ...(isShared(game.mode) && { who: person }),
  };
  const log = acts.reduce((sofar, act) => withEntry(sofar, { ...stamp, ...act }), game.log);
  const board = rules.replay(game.setup, movesOf(log));
  const owner = game.owner.id === person.id ? person : game.owner;
  const next = {
    ...game,
    ...('outcome' in game && game.outcome !== 'open' ? game : resultOf({ mode: game.mode, log }, board)),
    version: game.version + 1,
    owner,
    log,
  };
  return turnOf(rules, next, caller, board);
}
