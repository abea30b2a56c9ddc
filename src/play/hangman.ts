import { randomInt } from 'node:crypto';
import type { Caller } from '../core/caller.js';
import type { Turn } from '../core/game/game.js';
import { checkMayGuess, placeOf } from '../core/game/seating.js';
import { drawHint, type Hangman, hangman, isRepeat, parseGuess } from '../core/hangman/game.js';
import { drawSetup, type Lexicon, parseHostedWord, type Wish } from '../core/hangman/word-list.js';
import { verbatim } from '../core/mistake.js';
import type { Store } from '../store/store.js';
import { type Opening, type Seat, Table, type Target } from './table.js';

/** Hangman's own moves. */
export class HangmanTable extends Table<Hangman> {
  constructor(
    store: Store,
    readonly lexicon: Lexicon,
  ) {
    super(hangman, store);
  }

  /** Starts a round, or resumes the one that is open in its place. */
  async start(caller: Caller, seat: Seat, wish: Wish = {}): Promise<Turn<Hangman>> {
    return this.move(caller, seat, () => undefined, this.opening(caller, seat, wish));
  }

  /** Starts a channel round with the caller's word, unless the channel has one open. */
  async host(caller: Caller, word: string): Promise<Turn<Hangman>> {
    const setup = parseHostedWord(word, this.lexicon.offends);
    return this.move(caller, { mode: 'host' }, () => undefined, { draw: () => setup });
  }

  /** Plays a letter or a word; a repeat is only a visit. With no round open it starts one, and is not played. */
  async guess(caller: Caller, text: string, target: Target, wish: Wish = {}): Promise<Turn<Hangman>> {
    const guess = parseGuess(text);
    return this.move(
      caller,
      target,
      (game, board) => {
        checkMayGuess(game, caller);
        return isRepeat(board, guess) ? undefined : { guess };
      },
      this.opening(caller, target, wish),
    );
  }

  hint(caller: Caller, id: string): Promise<Turn<Hangman>> {
    return this.move(caller, { id }, (game, board) => {
      checkMayGuess(game, caller);
      return drawHint(game.setup, board, randomInt);
    });
  }

  private opening(caller: Caller, { mode }: Target, wish: Wish): Opening<Hangman> {
    if (mode === 'daily' && (wish.length !== undefined || (wish.difficulty ?? 'normal') !== 'normal')) {
      throw verbatim('The daily is the same for everyone. Leave out the difficulty and the length.');
    }
    return {
      draw: async () => {
        if (mode === 'host') throw verbatim('That round is over. Host another with /hangman mode:host.');
        const words = await this.store.servers.words(placeOf(caller));
        return drawSetup(words ? { words } : this.lexicon.list, wish, randomInt);
      },
    };
  }
}
