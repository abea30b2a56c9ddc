import type { Caller } from '../../caller.js';
import { Mistake } from '../../language/mistake.js';
import { phrase } from '../../language/phrase.js';
import { type Act, movesOf } from '../rules/entries.js';
import { type Game, isOpen, type Turn, turnOf } from '../rules/game.js';
import { MODES } from '../rules/modes.js';
import { checkMayEnd, isHost } from '../rules/permissions.js';
import { Unrouted } from '../rules/routing.js';
import type { GameTypes, Ruleset } from '../rules/ruleset.js';
import type { GameStores } from '../store/stores.js';
import { Chooser, type ModeTarget, type Target } from './choice.js';
import { NearbyGames } from './nearby-games.js';
import { type Intent, Planner } from './planner.js';
import { Recorder } from './recorder.js';

/** What a player can do in a game of any kind. Each kind extends it with its own moves. */
export abstract class Games<T extends GameTypes> {
  readonly #chooser: Chooser<T>;
  readonly #planner: Planner<T>;
  readonly #recorder: Recorder;

  constructor(
    readonly rules: Ruleset<T>,
    protected readonly store: GameStores,
  ) {
    this.#chooser = new Chooser(store, rules);
    this.#planner = new Planner(store, rules, this.#chooser);
    this.#recorder = new Recorder(store);
  }

  /** Comes back to a game, which makes it the one that typed guesses go to. */
  resume(caller: Caller, target: Target): Promise<Turn<T>> {
    return this.record(caller, target, {});
  }

  giveUp(caller: Caller, target: Target): Promise<Turn<T>> {
    return this.record(caller, target, {
      act(game) {
        checkMayEnd(game, caller);
        return { act: 'quit' };
      },
    });
  }

  /** Notes that a finished daily's result is being posted, which happens once. */
  share(caller: Caller, id: string): Promise<Turn<T>> {
    const act = (game: Game<T>): Act<never> => {
      if (!MODES[game.mode].dated || isOpen(game, caller.at)) throw new Mistake('share-unfinished');
      if (game.log.some(({ act }) => act === 'share')) throw new Mistake('share-again');
      return { act: 'share' };
    };
    return this.record(caller, { id }, { act, afterEnd: true });
  }

  /** A game as it stands, with nothing written. */
  async look(caller: Caller, id: string): Promise<Turn<T>> {
    return turnOf(this.rules, await this.#chooser.byId(caller, id), caller);
  }

  /** The game that is open in the caller's slot for some mode, if one is. */
  async openIn(caller: Caller, target: ModeTarget): Promise<Game<T> | undefined> {
    const { games } = await NearbyGames.read(this.store, this.rules, caller);
    const chosen = await this.#chooser.choose(caller, target, games, false);
    if (chosen instanceof Unrouted || chosen.id === undefined) return undefined;
    return isOpen(chosen, caller.at) ? chosen : undefined;
  }

  /** Refuses to take a secret for hosting while the channel has a round, and offers that round instead. */
  async checkNoRound(caller: Caller, target: Target = {}): Promise<void> {
    const round = await this.openIn(caller, { ...target, mode: 'host' });
    if (round) throw new Unrouted(phrase('route-round-open'), [round]);
  }

  /** Starts a round with the caller's secret. It gives nothing if another round is in the way. */
  async hostRound(caller: Caller, setup: T['setup']): Promise<Turn<T> | undefined> {
    const isAnother = (round: Game<T>): boolean =>
      !isHost(round, caller) || JSON.stringify(round.setup) !== JSON.stringify(setup);
    // Looking first spares the host from joining that round, and looking again covers one that begins in between.
    const open = await this.openIn(caller, { mode: 'host' });
    if (open && isAnother(open)) return undefined;
    const turn = await this.record(caller, { mode: 'host' }, { draw: () => setup });
    return isAnother(turn.game) ? undefined : turn;
  }

  /** Carries out an intent in the game that a target means. */
  protected record(caller: Caller, target: Target, intent: Intent<T>): Promise<Turn<T>> {
    return this.#recorder.record(caller, () => this.#planner.plan(caller, target, intent));
  }

  /** Makes the move that `decide` gives. If it gives none, the player only comes back to the game. */
  protected move(
    caller: Caller,
    target: Target,
    decide: (game: Game<T>) => T['move'] | undefined | Promise<T['move']>,
    rest: Omit<Intent<T>, 'act'> = {},
  ): Promise<Turn<T>> {
    const act = async (game: Game<T>): Promise<Act<T['move']>> => {
      const move = await decide(game);
      return move === undefined ? { act: 'visit' } : { act: 'move', move };
    };
    return this.record(caller, target, { ...rest, act });
  }

  protected boardOf({ setup, log }: Game<T>): T['board'] {
    return this.rules.replay(setup, movesOf(log));
  }
}
