// Which game an interaction means.
import type { Caller } from '../../caller.js';
import { Mistake } from '../../language/mistake.js';
import { dayAt, dayStart } from '../rules/calendar.js';
import { entriesBy } from '../rules/entries.js';
import { type Game, isOpen } from '../rules/game.js';
import { type Mode, MODES } from '../rules/modes.js';
import { checkMaySee, checkMode } from '../rules/permissions.js';
import { route, Unrouted } from '../rules/routing.js';
import type { GameTypes, Ruleset } from '../rules/ruleset.js';
import { secondTry } from '../rules/second-try.js';
import { serverIdOf, slotOf } from '../rules/slots.js';
import type { GameStores } from '../store/stores.js';

/** A game by its id, or the caller's in some mode, or with neither the one that they are playing. */
export interface Target {
  readonly id?: string;
  readonly mode?: Mode | undefined;
  /** Passes over a round in which the caller has done nothing. */
  readonly joined?: boolean;
  /** Takes the game out of the channel, or brings it back. */
  readonly private?: boolean | undefined;
  /** Makes a new game private, and leaves one that is already open as it is. */
  readonly startsPrivate?: boolean | undefined;
}

/** A target that names its mode, as one must to start a game. */
export type ModeTarget = Target & { readonly mode: Mode };

/** Where a game would start, since none is there. */
export type EmptySlot = Pick<Game, 'mode' | 'slot' | 'number' | 'deadline'> & { readonly id?: undefined };

/** Finds the game that a target means. */
export class Chooser<T extends GameTypes> {
  constructor(
    private readonly store: GameStores,
    private readonly rules: Ruleset<T>,
  ) {}

  /**
   * The game that is meant, or where one would start. `games` are those around the caller. An interaction that
   * `acts`, and so cannot be undone, is `Unrouted` where a look would go to the player's latest open game.
   */
  async choose(
    caller: Caller,
    target: Target,
    games: readonly Game<T>[],
    acts: boolean,
  ): Promise<Game<T> | EmptySlot | Unrouted> {
    if (target.id !== undefined) return this.byId(caller, target.id, games);
    const mode = target.mode ?? 'solo';
    checkMode(mode, target.private, caller);
    const slot = slotOf(this.rules.id, mode, caller);
    const fits = (game: Game): boolean =>
      target.mode ? game.slot === slot : !(target.private && MODES[game.mode].audience === 'public');
    const candidates = games.filter(
      (game) => fits(game) && !(target.joined && entriesBy(game.log, caller.userId).length === 0),
    );
    let routed = route(candidates, caller);
    if (routed instanceof Unrouted && (!acts || (target.mode && routed.open.length > 0))) {
      // A round that the caller hosts takes no guess of theirs, so is not among those, but it fills its slot.
      routed = (routed.open[0] as Game<T> | undefined) ?? candidates.find((game) => isOpen(game, caller.at));
    }
    if (MODES[mode].dated) {
      const today = await this.today(caller, mode, slot);
      // A guess at a daily whose date has just passed is not one at the next.
      return routed instanceof Unrouted && today.id === undefined ? routed : today;
    }
    if (routed) return routed;
    const number = Math.max(0, ...games.filter((game) => game.slot === slot).map((game) => game.number)) + 1;
    return { mode, slot, number, deadline: null };
  }

  /** A game that a button names. */
  async byId(caller: Caller, id: string, games: readonly Game<T>[] = []): Promise<Game<T>> {
    const game = games.find((each) => each.id === id) ?? (await this.store.games.find<T>(this.rules.id, id));
    if (!game) throw new Mistake('game-gone', { start: this.rules.startWith });
    checkMaySee(game, caller);
    return game;
  }

  private async today(caller: Caller, mode: Mode, slot: string): Promise<Game<T> | EmptySlot> {
    const { timeZone, revealedDay } = await this.store.servers.settings(serverIdOf(caller));
    const number = dayAt(caller.at.getTime(), timeZone);
    const deadline = dayStart(number + 1, timeZone);
    const game = await this.store.games.numbered<T>(slot, number);
    if (game?.outcome === 'erased') throw new Mistake(secondTry(this.rules, deadline - caller.at.getTime()));
    // A new time zone can bring back a date whose answers are public.
    if (!game && number <= revealedDay) throw new Mistake('daily-revealed');
    return game ?? { mode, slot, number, deadline };
  }
}
