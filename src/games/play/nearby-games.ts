import { isDeepStrictEqual } from 'node:util';
import type { Caller } from '../../caller.js';
import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { DOUBLE_CLICK_MS } from '../rules/double-click.js';
import { type Act, movesOf } from '../rules/entries.js';
import type { ErasedGame, Game } from '../rules/game.js';
import { isHosted, isShared, MODES } from '../rules/modes.js';
import { LATE_GUESS_MS } from '../rules/routing.js';
import type { GameTypes, Ruleset } from '../rules/ruleset.js';
import { whySecret } from '../rules/secrets.js';
import { serverIdOf, slotOf } from '../rules/slots.js';
import type { GameStores } from '../store/stores.js';

/** The latest games of one kind that a caller has to do with. They are read in one query, once for each move. */
export class NearbyGames<T extends GameTypes> {
  private constructor(
    private readonly store: GameStores,
    private readonly rules: Ruleset<T>,
    private readonly caller: Caller,
    /** Those in the caller's own slots, their channel's and their challenges'. */
    readonly games: readonly Game<T>[],
    private readonly all: readonly (Game<T> | ErasedGame)[],
  ) {}

  static async read<T extends GameTypes>(
    store: GameStores,
    rules: Ruleset<T>,
    caller: Caller,
  ): Promise<NearbyGames<T>> {
    const { userId, at } = caller;
    // A game that holds this interaction cannot have ended before it, so a second delivery is always recognised.
    const since = new Map(
      rules.modes.map((mode) => [
        slotOf(rules.id, mode, caller),
        at.getTime() - (isShared(mode) ? LATE_GUESS_MS : 0),
      ]),
    );
    const all = await store.games.around<T>({
      slots: [...since].map(([slot, since]) => ({ slot, since })),
      player: { kind: rules.id, serverId: serverIdOf(caller), userId },
      attemptsSince: at.getTime() - LATE_GUESS_MS,
      hosted: rules.modes.some(isHosted),
    });
    const games = all.filter(
      (game): game is Game<T> =>
        game.outcome !== 'erased' && (since.has(game.slot) || game.challengeId !== null),
    );
    return new NearbyGames(store, rules, caller, games, all);
  }

  /** Refuses a guess that is a secret which the caller knows and others should not. */
  async checkNoSecret(guess: string | undefined): Promise<void> {
    if (!guess) return;
    for (const game of this.all) {
      const [why, setup] =
        game.outcome === 'erased'
          ? await this.erased(game)
          : [whySecret(this.rules, game, this.caller), game.setup];
      if (why && setup && this.rules.givesAway(setup, guess)) throw new Mistake(why);
    }
  }

  /** Refuses a typed guess that has just solved the puzzle before. It was most likely sent twice. */
  checkNotResent(guess: string | undefined, game: Game<T>): void {
    const before = this.justBefore(game, LATE_GUESS_MS);
    if (!guess || before?.outcome !== 'won' || this.rules.givesAway(game.setup, guess)) return;
    if (this.rules.givesAway(before.setup, guess)) throw new Mistake('attempt-resent');
  }

  /**
   * Refuses the second click on a key that ended the puzzle before, since the next has that key in the same place.
   * A key that was the whole answer is always played.
   */
  checkNotDoubled(key: string | undefined, act: Act<T['move']>, game: Game<T>): void {
    const before = this.justBefore(game, DOUBLE_CLICK_MS);
    if (!key || !before || act.act !== 'move' || this.rules.givesAway(before.setup, key)) return;
    if (isDeepStrictEqual(movesOf(before.log).at(-1)?.move, act.move)) throw new Mistake('double-click');
  }

  /** The puzzle before this one in its challenge, if that ended in the last `ms` and this has had no guess. */
  private justBefore({ mode, slot, number, turns }: Game<T>, ms: number): Game<T> | undefined {
    if (!MODES[mode].inSeries || turns > 0) return undefined;
    const before = this.games.find((game) => game.slot === slot && game.number === number - 1);
    return this.caller.at.getTime() - (before?.endedAt ?? 0) <= ms ? before : undefined;
  }

  /** Deleting a daily does not make its player forget the answer. */
  private async erased({ kind, serverId, number, deadline }: ErasedGame): Promise<[Phrase?, T['setup']?]> {
    if (this.caller.at.getTime() >= (deadline ?? 0)) return [];
    return [phrase('secret-daily'), await this.store.games.drawnSetup({ kind, serverId, day: number })];
  }
}
