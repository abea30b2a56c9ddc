import { randomInt } from 'node:crypto';
import type { Caller } from '../core/caller.js';
import type { Turn } from '../core/game/game.js';
import { MODES } from '../core/game/modes.js';
import { checkMayGuess } from '../core/game/permissions.js';
import { serverIdOf } from '../core/game/slots.js';
import {
  checkPace,
  drawHint,
  type Hangman,
  hangman,
  isRepeat,
  parseGuess,
  type Setup,
} from '../core/hangman/game.js';
import { drawSetup, type Lexicon, parseHostedWord, type Wish } from '../core/hangman/word-list.js';
import { Mistake } from '../core/mistake.js';
import type { Store } from '../store/store.js';
import type { ModeTarget, Target } from './choice.js';
import { Games } from './games.js';

/** Hangman's own moves. */
export class HangmanGames extends Games<Hangman> {
  constructor(
    store: Store,
    readonly lexicon: Lexicon,
  ) {
    super(hangman, store);
  }

  /** Starts a game, or resumes the one that is open in its slot. */
  async start(caller: Caller, target: ModeTarget, wish: Wish = {}): Promise<Turn<Hangman>> {
    return this.record(caller, target, { draw: this.drawer(caller, target, wish) });
  }

  /** Starts a round with the caller's word, unless the channel has one open. */
  async host(caller: Caller, word: string): Promise<Turn<Hangman>> {
    const setup = parseHostedWord(word, this.lexicon.offends);
    return this.record(caller, { mode: 'host' }, { draw: () => setup });
  }

  /** Plays a letter or a word; a repeat is only a visit. With no game open it starts one, and is not played. */
  async guess(caller: Caller, text: string, target: Target, wish: Wish = {}): Promise<Turn<Hangman>> {
    const guess = parseGuess(text);
    return this.move(
      caller,
      target,
      (game) => {
        checkMayGuess(game, caller);
        const board = this.boardOf(game);
        if (isRepeat(board, guess)) return undefined;
        checkPace(board, caller);
        return { guess };
      },
      { guess: text, draw: this.drawer(caller, target, wish) },
    );
  }

  hint(caller: Caller, id: string): Promise<Turn<Hangman>> {
    return this.move(caller, { id }, (game) => {
      checkMayGuess(game, caller);
      return drawHint(game.setup, this.boardOf(game), randomInt);
    });
  }

  private drawer(caller: Caller, { mode = 'solo' }: Target, wish: Wish): () => Promise<Setup> {
    if (MODES[mode].dated && (wish.length !== undefined || (wish.difficulty ?? 'normal') !== 'normal')) {
      throw new Mistake('hangman-daily-is-fixed');
    }
    return async () => {
      if (MODES[mode].players === 'others') throw new Mistake('host-round-over');
      const words = await this.store.servers.words(serverIdOf(caller));
      return drawSetup(words ? { words } : this.lexicon.list, wish, randomInt);
    };
  }
}
