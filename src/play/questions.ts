import type { Caller } from '../core/caller.js';
import { movesOf } from '../core/game/entries.js';
import type { Turn } from '../core/game/game.js';
import { markAnswer, type Quadratic, quadratic } from '../core/questions/game.js';
import type { Store } from '../store/store.js';
import { Games } from './games.js';

/** The one move in a quadratic question. */
export class QuestionGames extends Games<Quadratic> {
  constructor(store: Store) {
    super(quadratic, store);
  }

  /** Marks an answer. One that cannot be read is free, and so is the same one again. */
  answer(caller: Caller, id: string, text: string): Promise<Turn<Quadratic>> {
    return this.move(caller, { id }, ({ setup, log }) => {
      const next = markAnswer(setup, text);
      const isRepeat = next.wrong && movesOf(log).some(({ move }) => move.wrong?.read === next.wrong?.read);
      return isRepeat ? undefined : next;
    });
  }
}
