import type { Caller } from '../../caller.js';
import { entriesBy, movesOf } from '../rules/entries.js';
import type { Turn } from '../rules/game.js';
import { isShared } from '../rules/modes.js';
import type { GameTypes } from '../rules/ruleset.js';
import type { GameStores } from '../store/stores.js';
import type { Plan } from './planner.js';
import { Queue } from './queue.js';

/** A conflict means that another process's write went in, so this many in a row is a fault. */
const MOST_CONFLICTS = 200;

/**
 * Stores what a plan comes to, and only then gives its answer.
 *
 * A write succeeds only if nobody has written since the plan's read, and otherwise the plan is made again. No game is
 * kept in memory, so any process can serve any move. Within one, a slot's writes take turns, so a crowd does not collide.
 */
export class Recorder {
  readonly #queue = new Queue();

  constructor(private readonly store: GameStores) {}

  async record<T extends GameTypes>(caller: Caller, makePlan: () => Promise<Plan<T>>): Promise<Turn<T>> {
    let plan = await makePlan();
    if (plan.write) {
      await this.#queue.run(plan.turn.game.slot, async (waited) => {
        for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
          await caller.confirm?.();
          if (waited || conflicts > 0) plan = await makePlan();
          if (!plan.write || (await this.write(caller, plan))) return;
        }
        throw new Error(`A move met ${MOST_CONFLICTS} conflicts in a row.`);
      });
    }
    if (plan.refusal) throw plan.refusal;
    return plan.turn;
  }

  private async write(caller: Caller, { turn: { game, board, entry }, write }: Plan): Promise<boolean> {
    const { games } = this.store;
    if (isShared(game.mode)) {
      const theirs = entriesBy(game.log, caller.userId);
      const moved = entry?.act === 'move';
      const isFirst = (moved ? movesOf(theirs) : theirs).length === 1;
      const helped = moved && (board.helpers?.includes(caller.userId) ?? true);
      if (isFirst || helped) await games.addParticipant(game, caller.userId, moved, helped);
    }
    return write === 'create' ? games.create(game) : games.update(game);
  }
}
