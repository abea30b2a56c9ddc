import type { Caller } from '../../caller.js';
import { Mistake } from '../../language/mistake.js';
import { phrase } from '../../language/phrase.js';
import { type Act, entriesBy } from '../rules/entries.js';
import { type Game, isOpen, turnOf, type Turn, withActs } from '../rules/game.js';
import { answersTo, MODES } from '../rules/modes.js';
import { route, Unrouted } from '../rules/routing.js';
import type { GameTypes, Ruleset } from '../rules/ruleset.js';
import { serverIdOf } from '../rules/slots.js';
import type { GameStores } from '../store/stores.js';
import { isPrivate } from './audience.js';
import type { Chooser, Target, EmptySlot } from './choice.js';
import { NearbyGames } from './nearby-games.js';
import { newGame } from './new-game.js';

/** What a player wants done. Its functions may be called again, after someone else's write. */
export interface Intent<T extends GameTypes> {
  /** What to do in an open game. Without it, the player only starts a game or comes back to one. */
  readonly act?: (game: Game<T>) => Act<T['move']> | Promise<Act<T['move']>>;
  /** Whether `act` applies to a game that is over too. Otherwise such a game is only shown. */
  readonly afterEnd?: boolean;
  /** The guess as it was typed or picked, which the channel may come to see. */
  readonly guess?: string | undefined;
  /** Whether the guess is one key of a game's keyboard. That gives no secret away, even if it spells one. */
  readonly isKey?: (game: Game<T>) => boolean;
  /** Whether a game is as the options beside the guess describe it. If not, the player is asked. */
  readonly suits?: (game: Game<T>) => boolean;
  /** Draws a new game's setup where none is open. */
  readonly draw?: (place: EmptySlot) => T['setup'] | Promise<T['setup']>;
  /** A move to store together with the start. */
  readonly firstMove?: (setup: T['setup']) => T['move'];
}

/** What an intent comes to. */
export interface Plan<T extends GameTypes = GameTypes> {
  readonly turn: Turn<T>;
  /** How the turn's game is to be stored, if it has changed. */
  readonly write?: 'create' | 'update';
  /** The answer to give in place of the turn. */
  readonly refusal?: Mistake;
}

/** Works out what an intent comes to as the games now stand. It writes no game. */
export class Planner<T extends GameTypes> {
  constructor(
    private readonly store: GameStores,
    private readonly rules: Ruleset<T>,
    private readonly chooser: Chooser<T>,
  ) {}

  async plan(caller: Caller, target: Target, intent: Intent<T>): Promise<Plan<T>> {
    const nearby = await NearbyGames.read(this.store, this.rules, caller);
    const isDone = ({ log }: Game): boolean => log.some(({ id }) => id === caller.requestId);
    const game =
      nearby.games.find(isDone) ??
      (await this.chooser.choose(caller, target, nearby.games, Boolean(intent.act)));
    if (game instanceof Unrouted) return this.refuse(caller, game);
    if (game.id === undefined) return this.start(caller, target, intent, nearby, game);
    if (isDone(game) || !(intent.afterEnd ?? isOpen(game, caller.at)))
      return { turn: turnOf(this.rules, game, caller) };

    const isMeant = answersTo(game.mode, target.mode ?? game.mode) && (intent.suits?.(game) ?? true);
    if (intent.act && !isMeant) throw new Unrouted(phrase('route-other-options'), [game]);

    const hidden = this.isPersonal(game.setup) || (await isPrivate(this.store, game, target));
    const [isKey, isTyped] = [intent.isKey?.(game) ?? false, target.id === undefined];
    if (!isKey && !hidden) await nearby.checkNoSecret(intent.guess);
    if (!isKey && isTyped) nearby.checkNotResent(intent.guess, game);
    const act = (await intent.act?.(game)) ?? { act: 'visit' };
    if (isKey && !isTyped) nearby.checkNotDoubled(intent.guess, act, game);
    const turn = withActs(this.rules, { ...game, private: hidden }, caller, [act]);
    // A command joins a round. A crowd's presses of a letter that is taken do not, since each would be a write.
    const joins = isTyped && entriesBy(game.log, caller.userId).length === 0;
    const changesNothing =
      act.act === 'visit' && !joins && hidden === game.private && route(nearby.games, caller) === game;
    return changesNothing ? { turn } : { turn, write: 'update' };
  }

  private isPersonal(setup: T['setup']): boolean {
    return this.rules.isPersonal?.(setup) ?? false;
  }

  /** A player with no other game is told once of an end that they missed. Their visit to it records that. */
  private refuse(caller: Caller, refusal: Unrouted): Plan<T> {
    if (!refusal.missed || refusal.open.length > 0) throw refusal;
    const turn = withActs(this.rules, refusal.missed as Game<T>, caller, [{ act: 'visit' }]);
    return { turn, write: 'update', refusal };
  }

  private async start(
    caller: Caller,
    target: Target,
    { draw, firstMove, guess }: Intent<T>,
    nearby: NearbyGames<T>,
    place: EmptySlot,
  ): Promise<Plan<T>> {
    const { id: kind, title, startWith } = this.rules;
    if (!draw) throw new Mistake('game-none-open', { game: phrase(title), start: startWith });
    const where = { ...place, kind, serverId: serverIdOf(caller) };
    const hidden = await isPrivate(this.store, where, target);
    // With no mode named, a secret is more likely a winning guess sent twice than the opening of another game.
    if (!hidden || !target.mode) await nearby.checkNoSecret(guess);
    const setup = MODES[place.mode].dated
      ? await this.store.games.dailySetup({ kind, serverId: where.serverId, day: where.number }, async () =>
          draw(place),
        )
      : await draw(place);
    const unplayed = newGame<T>(caller, {
      ...where,
      challengeId: null,
      private: hidden || this.isPersonal(setup),
      setup,
    });
    const moves = firstMove ? [{ act: 'move', move: firstMove(setup) } as const] : [];
    return { turn: withActs(this.rules, unplayed, caller, [{ act: 'start' }, ...moves]), write: 'create' };
  }
}
