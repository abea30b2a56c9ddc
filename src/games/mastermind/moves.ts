import { randomInt } from 'node:crypto';
import type { Caller } from '../../caller.js';
import { Mistake } from '../../language/mistake.js';
import type { ModeTarget, Target } from '../play/choice.js';
import { Games } from '../play/games.js';
import type { Turn } from '../rules/game.js';
import { MODES } from '../rules/modes.js';
import { checkMayHint } from '../rules/permissions.js';
import type { GameStores } from '../store/stores.js';
import { type Level, parseCode } from './rules/code.js';
import { drawSetup, type Hint, type Mastermind, mastermind, type Move, type Setup } from './rules/game.js';
import type { Clues } from './rules/solver.js';

/** Mastermind's own moves. */
export class MastermindGames extends Games<Mastermind> {
  constructor(store: GameStores) {
    super(mastermind, store);
  }

  /** Starts a game, or resumes the one that is open in its slot. */
  async start(caller: Caller, target: ModeTarget, level: Level = 'classic'): Promise<Turn<Mastermind>> {
    if (MODES[target.mode].dated && level !== 'classic') throw new Mistake('mastermind-daily-is-classic');
    return this.record(caller, target, { draw: () => drawSetup(level, randomInt) });
  }

  /** Plays a typed guess in the game that it is meant for, or else in a new classic one. */
  guess(caller: Caller, text: string, target: Target = {}): Promise<Turn<Mastermind>> {
    const firstMove = ({ rules }: Setup): Move => ({ guess: parseCode(text, rules) });
    const draw = (): Setup => drawSetup('classic', randomInt);
    return this.move(caller, target, ({ setup }) => firstMove(setup), { guess: text, draw, firstMove });
  }

  /** Plays a guess that was made after `turn` others. If it has been played since, this is a double tap. */
  submit(caller: Caller, id: string, turn: number, text: string): Promise<Turn<Mastermind>> {
    return this.move(
      caller,
      { id },
      (game) => {
        const guess = parseCode(text, game.setup.rules);
        const since = this.boardOf(game).rows.slice(turn);
        return since.some((row) => row.guess === guess) ? undefined : { guess };
      },
      { guess: text },
    );
  }

  /** Records a hint, which `solve` works out. Asking again before guessing gives the same one. */
  hint(caller: Caller, target: Target, solve: (clues: Clues) => Promise<Hint>): Promise<Turn<Mastermind>> {
    return this.move(caller, target, (game) => {
      checkMayHint(game);
      const { rows, hint } = this.boardOf(game);
      return hint ? undefined : solve({ rules: game.setup.rules, rows });
    });
  }
}
