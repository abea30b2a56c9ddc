import type { Caller } from '../caller.js';
import type { Games } from './play/games.js';
import type { Daily } from './rules/dailies.js';
import { CONTESTS, type Kinds } from './rules/kinds.js';
import type { Puzzle, PuzzleSource } from './rules/puzzle.js';
import type { GameTypes, Ruleset } from './rules/ruleset.js';

/** A challenge's order for its puzzles. */
export interface PuzzleOrder {
  readonly caller: Caller;
  readonly source: PuzzleSource;
  readonly count: number;
}

/** All that there is to a kind of game, but for its command. `Parts` is what its moves need, such as the store. */
export interface GameDefinition<T extends GameTypes, Moves extends Games<T>, Parts> {
  readonly rules: Ruleset<T>;
  readonly moves: (parts: Parts) => Moves;
  /** How its daily is judged, if it has one. */
  readonly daily?: Omit<Daily<T>, 'rules'>;
  /** How it is played in challenges, if it is. */
  readonly puzzle?: Omit<Puzzle<T>, 'rules'> & {
    /** Draws up to `count` different setups. */
    readonly draw: (
      order: PuzzleOrder,
      moves: Moves,
    ) => readonly T['setup'][] | Promise<readonly T['setup'][]>;
  };
}

/** A definition among others. */
export type AnyGame<Parts = never> = GameDefinition<GameTypes, Games<GameTypes>, Parts>;

/** A stored setup always goes back to the kind that drew it, so in a list a game's own types can be forgotten. */
export const asAnyGame = <T extends GameTypes, Moves extends Games<T>, Parts>(
  game: GameDefinition<T, Moves, Parts>,
): AnyGame<Parts> => game as unknown as AnyGame<Parts>;

/** Sorts some games by what can be done with them. Boards and buttons name them in the order of their ids. */
export function kindsOf(games: readonly AnyGame[]): Kinds {
  const sorted = games.toSorted((one, other) => one.rules.id.localeCompare(other.rules.id));
  const solo = sorted.map(({ rules }) => rules).filter(({ modes }) => modes.includes('solo'));
  return {
    solo,
    ranked: [...solo, CONTESTS],
    dailies: sorted.flatMap(({ rules, daily }) => (daily ? { rules, ...daily } : [])),
    puzzles: games.flatMap(({ rules, puzzle }) => (puzzle ? { rules, ...puzzle } : [])),
  };
}
