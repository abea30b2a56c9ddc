import { randomInt } from 'node:crypto';
import type { Caller } from '../core/caller.js';
import type { Turn } from '../core/game/game.js';
import { type Level, parseCode } from '../core/mastermind/code.js';
import {
  drawSetup,
  type Hint,
  type Mastermind,
  mastermind,
  type Move,
  type Setup,
} from '../core/mastermind/game.js';
import type { Clues } from '../core/mastermind/solver.js';
import { verbatim } from '../core/mistake.js';
import type { Store } from '../store/store.js';
import { type Seat, Table, type Target } from './table.js';

/** Mastermind's own moves. */
export class MastermindTable extends Table<Mastermind> {
  constructor(store: Store) {
    super(mastermind, store);
  }

  /** Starts a game, or resumes the one that is open in its place. */
  async start(caller: Caller, seat: Seat, level: Level = 'classic'): Promise<Turn<Mastermind>> {
    if (seat.mode === 'daily' && level !== 'classic') {
      throw verbatim('The daily is the same for everyone, so it is always classic. Leave out the level.');
    }
    return this.move(caller, seat, () => undefined, { draw: () => drawSetup(level, randomInt) });
  }

  /** Plays a typed guess in the game that the caller is playing, or else in a new classic one. */
  guess(caller: Caller, text: string, target: Target = {}): Promise<Turn<Mastermind>> {
    const firstMove = ({ rules }: Setup): Move => ({ guess: parseCode(text, rules) });
    const draw = (): Setup => drawSetup('classic', randomInt);
    return this.move(caller, target, (game) => firstMove(game.setup), { draw, firstMove });
  }

  /** Plays pegs that were picked after `turn` guesses. If they have been played since, this is a double tap. */
  submit(caller: Caller, id: string, turn: number, pegs: string): Promise<Turn<Mastermind>> {
    return this.move(caller, { id }, ({ setup }, { rows }) => {
      const guess = parseCode(pegs, setup.rules);
      return rows.slice(turn).some((row) => row.guess === guess) ? undefined : { guess };
    });
  }

  /** Records a hint, which `solve` works out. Asking again before guessing gives the same one. */
  hint(caller: Caller, target: Target, solve: (clues: Clues) => Promise<Hint>): Promise<Turn<Mastermind>> {
    return this.move(caller, target, ({ setup }, { rows, hint }) =>
      hint ? undefined : solve({ rules: setup.rules, rows }),
    );
  }
}
