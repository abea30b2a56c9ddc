import { randomBytes } from 'node:crypto';
import type { Caller } from '../../caller.js';
import type { Game, GameResult } from '../rules/game.js';
import type { GameTypes } from '../rules/ruleset.js';

type Unplayed<T extends GameTypes> = Omit<Game<T>, keyof GameResult>;

/** A game of the caller's in which nothing has been done yet, not even its start. */
export const newGame = <T extends GameTypes>(
  caller: Caller,
  facts: Omit<Unplayed<T>, 'id' | 'version' | 'owner' | 'saved' | 'log'>,
): Unplayed<T> => ({
  ...facts,
  id: randomBytes(12).toString('base64url'),
  version: 0,
  owner: { id: caller.userId, name: caller.name },
  saved: false,
  log: [],
});
