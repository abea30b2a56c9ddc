import type { Caller } from '../../caller.js';
import { Games } from '../../games/play/games.js';
import { movesOf } from '../../games/rules/entries.js';
import type { Turn } from '../../games/rules/game.js';
import type { GameStores } from '../../games/store/stores.js';
import { markAnswer, type Quadratic, quadratic } from './rules/game.js';

/** The one move in a quadratic question. */
export class QuestionGames extends Games<Quadratic> {
  constructor(store: GameStores) {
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
