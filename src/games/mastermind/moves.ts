import { randomInt } from 'node:crypto';
import type { Caller } from '../../caller.js';
import { Mistake } from '../../language/mistake.js';
import type { EmptySlot, ModeTarget, Target } from '../play/choice.js';
import { Games } from '../play/games.js';
import type { Game, Turn } from '../rules/game.js';
import { isHosted, isShared, MODES } from '../rules/modes.js';
import { checkTurn } from '../rules/pace.js';
import { checkMayGuess, checkMayHint } from '../rules/permissions.js';
import type { GameStores } from '../store/stores.js';
import { type Level, parseCode } from './rules/code.js';
import {
  canHint,
  drawSetup,
  type Hint,
  type Mastermind,
  mastermind,
  type Move,
  type Setup,
} from './rules/game.js';
import type { Clues } from './rules/solver.js';

/** How to draw a code, should a game start. A host's is never drawn. */
const drawer =
  (level: Level) =>
  ({ mode }: EmptySlot): Setup => {
    if (isHosted(mode)) throw new Mistake('mastermind-host-round-over');
    return drawSetup(level, randomInt);
  };

/** Mastermind's own moves. */
export class MastermindGames extends Games<Mastermind> {
  constructor(store: GameStores) {
    super(mastermind, store);
  }

  /** Starts a game, or resumes the one that is open in its slot. */
  async start(caller: Caller, target: ModeTarget, level: Level = 'classic'): Promise<Turn<Mastermind>> {
    if (MODES[target.mode].dated && level !== 'classic') throw new Mistake('mastermind-daily-is-classic');
    return this.record(caller, target, { draw: drawer(level) });
  }

  /** Plays a typed guess in the game that it is meant for, or else in a new classic one. */
  guess(caller: Caller, text: string, target: Target = {}): Promise<Turn<Mastermind>> {
    return this.move(caller, target, (game) => this.play(caller, game, text), {
      guess: text,
      draw: drawer('classic'),
      firstMove: ({ rules }) => ({ guess: parseCode(text, rules) }),
    });
  }

  /** Comes back to a game with some pegs picked, which are not played. */
  pick(caller: Caller, id: string, draft: string): Promise<Turn<Mastermind>> {
    return this.move(caller, { id }, (game) => void checkMayGuess(mastermind, game, caller), {
      guess: draft,
    });
  }

  /** Plays a guess that was made after `turn` others. If it has been played since, this is a double tap. */
  submit(caller: Caller, id: string, turn: number, text: string): Promise<Turn<Mastermind>> {
    return this.move(caller, { id }, (game) => this.play(caller, game, text, turn), { guess: text });
  }

  /** Records a hint, which `solve` works out, or else withholds. Asking again before guessing gives the same one. */
  hint(
    caller: Caller,
    target: Target,
    solve: (clues: Clues, game: Game<Mastermind>) => Promise<Hint> | undefined,
  ): Promise<Turn<Mastermind>> {
    return this.move(caller, target, (game) => {
      checkMayGuess(mastermind, game, caller);
      checkMayHint(game);
      const { rows, hint } = this.boardOf(game);
      if (hint) return undefined;
      if (!canHint(game)) throw new Mistake('mastermind-hint-used');
      return solve({ rules: game.setup.rules, rows }, game);
    });
  }

  /** The move that a guess makes. There is none if it has been played since `turn`, or in a round if it ever has. */
  private play(caller: Caller, game: Game<Mastermind>, text: string, turn = Infinity): Move | undefined {
    checkMayGuess(mastermind, game, caller);
    const guess = parseCode(text, game.setup.rules);
    const { rows } = this.boardOf(game);
    if (rows.slice(isShared(game.mode) ? 0 : turn).some((row) => row.guess === guess)) return undefined;
    checkTurn(rows, ({ black }) => black < guess.length, caller);
    return { guess };
  }
}
