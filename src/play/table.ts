import { randomBytes } from 'node:crypto';
import type { Caller } from '../core/caller.js';
import { dayAt, dayStart } from '../core/game/calendar.js';
import {
  type Act,
  boardOf,
  type Entry,
  type Game,
  isShared,
  type Mode,
  outcomeAt,
  resultOf,
  type Ruleset,
  type Turn,
  type Types,
  withEntry,
} from '../core/game/game.js';
import {
  checkMayEnd,
  checkMode,
  checkSeat,
  currentGame,
  placeOf,
  slotOf,
  spoilsDaily,
} from '../core/game/seating.js';
import { verbatim } from '../core/mistake.js';
import type { Store } from '../store/store.js';

/** Which game is meant: one by its id, the caller's in some mode, or with neither the one they are playing. */
export interface Target {
  readonly id?: string;
  readonly mode?: Mode | undefined;
  /** Takes the game out of the channel, or brings it back. */
  readonly private?: boolean | undefined;
  /** Makes a new game private, and leaves one that is already open as it is. */
  readonly startsPrivate?: boolean | undefined;
}

/** Where a game is to start. */
export type Seat = Target & { readonly mode: Mode };

/** Gives the move to make in an open game, or undefined to make none. It may be asked again after a conflict. */
type Decide<T extends Types> = (
  game: Game<T>,
  board: T['board'],
) => T['move'] | undefined | Promise<T['move'] | undefined>;

/** How to begin a game where none is open. */
export interface Opening<T extends Types> {
  readonly draw: () => T['setup'] | Promise<T['setup']>;
  /** A move to store together with the start. */
  readonly firstMove?: (setup: T['setup']) => T['move'];
}

/** A conflict means that someone else's write went in, so this many can only be met in a crowd of that size. */
const MOST_CONFLICTS = 200;

/**
 * Opens games, moves in them and gives them up, for any kind of game.
 *
 * Each of those is one read and one write. The write succeeds only if nobody else has written since the read, and
 * otherwise both are done again. Nothing is kept in memory, so any process can serve any move.
 */
export abstract class Table<T extends Types> {
  constructor(
    readonly rules: Ruleset<T>,
    protected readonly store: Store,
  ) {}

  /** Comes back to a game, which makes it the one that typed guesses go to. */
  resume(caller: Caller, target: Target): Promise<Turn<T>> {
    return this.move(caller, target, () => undefined);
  }

  /** Makes a move. A game that is over is only shown. */
  protected move(caller: Caller, target: Target, decide: Decide<T>, opening?: Opening<T>): Promise<Turn<T>> {
    const act = async (game: Game<T>): Promise<Act<T['move']>> => {
      const move = await decide(game, boardOf(this.rules, game));
      return move === undefined ? { act: 'visit' } : { act: 'move', move };
    };
    return this.record(caller, target, act, opening);
  }

  giveUp(caller: Caller, target: Target): Promise<Turn<T>> {
    return this.record(caller, target, (game) => {
      checkMayEnd(game, caller);
      return { act: 'quit' };
    });
  }

  /** A game as it stands, with nothing written. */
  async look(caller: Caller, id: string): Promise<Turn<T>> {
    return this.turn(await this.find(caller, id), caller);
  }

  /** Whether a game is open at a seat. */
  async isTaken(caller: Caller, seat: Seat): Promise<boolean> {
    checkMode(seat.mode, seat.private, caller);
    return currentGame(await this.read(caller, seat), caller) !== undefined;
  }

  private async record(
    caller: Caller,
    target: Target,
    act: (game: Game<T>) => Act<T['move']> | Promise<Act<T['move']>>,
    opening?: Opening<T>,
  ): Promise<Turn<T>> {
    if (target.mode) checkMode(target.mode, target.private, caller);
    const daily = target.mode === 'daily' ? await this.today(caller) : undefined;

    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      const games = await this.read(caller, target);
      const alreadyDone = games.find(({ log }) => log.some((entry) => entry.id === caller.requestId));
      if (alreadyDone) return this.turn(alreadyDone, caller);

      const game = target.id
        ? games[0]
        : daily
          ? games.find(({ number }) => number === daily.number)
          : currentGame(games, caller);
      if (game && outcomeAt(game, caller.at.getTime()) !== 'open') return this.turn(game, caller);

      if (game) {
        const next = this.withActs(game, caller, target, [await act(game)]);
        if (await this.store.games.update(next)) return this.turn(next, caller);
      } else if (opening) {
        const first = await this.begin(caller, target, opening, games, daily);
        if (await this.store.games.create(first)) return this.turn(first, caller);
      } else {
        throw verbatim(
          `You have no ${this.rules.title} game open here. Start one with ${this.rules.startWith}.`,
        );
      }
    }
    throw new Error(`A move met ${MOST_CONFLICTS} conflicts in a row.`);
  }

  private async read(caller: Caller, { id, mode, private: hidden }: Target): Promise<Game<T>[]> {
    if (id !== undefined) return [await this.find(caller, id)];
    const modes: Mode[] = mode ? [mode] : hidden ? ['solo', 'daily'] : ['solo', 'daily', 'channel'];
    return this.store.games.latest<T>(modes.map((each) => slotOf(this.rules.id, each, caller)));
  }

  private async find(caller: Caller, id: string): Promise<Game<T>> {
    const game = await this.store.games.find<T>(this.rules.id, id);
    if (!game) throw verbatim(`That game is no longer stored. Start another with ${this.rules.startWith}.`);
    checkSeat(game, caller);
    return game;
  }

  /** The number and the deadline of a daily that starts now. */
  private async today(caller: Caller): Promise<Pick<Game, 'number' | 'deadline'>> {
    const { timeZone } = await this.store.servers.settings(placeOf(caller));
    const number = dayAt(caller.at.getTime(), timeZone);
    if (await this.store.games.isErased(slotOf(this.rules.id, 'daily', caller), number)) {
      throw verbatim(
        `You have had your try at today’s daily ${this.rules.title}. There is a new one tomorrow.`,
      );
    }
    return { number, deadline: dayStart(number + 1, timeZone) };
  }

  private async begin(
    caller: Caller,
    target: Target,
    { draw, firstMove }: Opening<T>,
    earlier: readonly Game<T>[],
    daily: Pick<Game, 'number' | 'deadline'> | undefined,
  ): Promise<Game<T>> {
    const mode = target.mode ?? 'solo';
    const place = { kind: this.rules.id, serverId: placeOf(caller) };
    const slot = slotOf(place.kind, mode, caller);
    const numbers = earlier.filter((game) => game.slot === slot).map((game) => game.number);
    const setup = await (daily
      ? this.store.games.dailySetup({ ...place, day: daily.number }, async () => draw())
      : draw());
    const move = firstMove?.(setup);
    const spoiler = move !== undefined && earlier.some((game) => spoilsDaily(move, game, caller));
    const unplayed = {
      id: randomBytes(12).toString('base64url'),
      ...place,
      slot,
      ...(daily ?? { number: Math.max(0, ...numbers) + 1, deadline: null }),
      version: 0,
      mode,
      owner: { id: caller.userId, name: caller.name },
      private: target.startsPrivate || spoiler,
      saved: false,
      setup,
      log: [],
    };
    const moves = move === undefined ? [] : [{ act: 'move', move } as const];
    return this.withActs(unplayed, caller, target, [{ act: 'start' }, ...moves]);
  }

  private withActs(
    game: Omit<Game<T>, 'outcome' | 'ranked' | 'turns' | 'score' | 'endedAt'>,
    caller: Caller,
    target: Target,
    acts: readonly Act<T['move']>[],
  ): Game<T> {
    checkMode(game.mode, target.private, caller);
    const person = { id: caller.userId, name: caller.name };
    const stamp = {
      id: caller.requestId,
      at: caller.at.getTime(),
      ...(isShared(game.mode) && { who: person }),
    };
    const log = acts.reduce<readonly Entry<T['move']>[]>(
      (sofar, act) => withEntry(sofar, { ...stamp, ...act }),
      game.log,
    );
    return {
      ...game,
      ...resultOf(this.rules, { ...game, log }),
      version: game.version + 1,
      owner: game.owner.id === person.id ? person : game.owner,
      private: game.mode === 'daily' || (target.private ?? game.private),
      log,
    };
  }

  private turn(game: Game<T>, caller: Caller): Turn<T> {
    return {
      game,
      board: boardOf(this.rules, game),
      outcome: outcomeAt(game, caller.at.getTime()),
      entry: game.log.findLast((entry) => entry.id === caller.requestId),
    };
  }
}
