import type { Caller } from '../core/caller.js';
import type { ErasedGame, Game } from '../core/game/game.js';
import { isShared, MODES } from '../core/game/modes.js';
import { LATE_GUESS_MS } from '../core/game/routing.js';
import type { GameTypes, Ruleset } from '../core/game/ruleset.js';
import { whySecret } from '../core/game/secrets.js';
import { serverIdOf, slotOf } from '../core/game/slots.js';
import type { Label } from '../core/language/phrase.js';
import { Mistake } from '../core/mistake.js';
import type { Store } from '../store/store.js';

/** The latest games of one kind that a caller has to do with. They are read in one query, once for each move. */
export class Surroundings<T extends GameTypes> {
  private constructor(
    private readonly store: Store,
    private readonly rules: Ruleset<T>,
    private readonly caller: Caller,
    /** Those in the caller's own slots, their channel's and their challenges'. */
    readonly games: readonly Game<T>[],
    private readonly all: readonly (Game<T> | ErasedGame)[],
  ) {}

  static async read<T extends GameTypes>(
    store: Store,
    rules: Ruleset<T>,
    caller: Caller,
  ): Promise<Surroundings<T>> {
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
      hosted: rules.modes.some((mode) => MODES[mode].players === 'others'),
    });
    const games = all.filter(
      (game): game is Game<T> =>
        game.outcome !== 'erased' && (since.has(game.slot) || game.challengeId !== null),
    );
    return new Surroundings(store, rules, caller, games, all);
  }

  /** Refuses a guess that is a secret which the caller knows and others should not. */
  async checkNoSecret(guess: string | undefined): Promise<void> {
    if (!guess) return;
    for (const game of this.all) {
      const [why, setup] =
        game.outcome === 'erased' ? await this.erased(game) : [whySecret(game, this.caller), game.setup];
      if (why && setup && this.rules.givesAway(setup, guess)) throw new Mistake(why);
    }
  }

  /** Refuses the guess that solved an earlier puzzle of a game's challenge. It was most likely sent twice. */
  checkNotResent(guess: string | undefined, { slot, setup }: Game<T>): void {
    if (!guess || this.rules.givesAway(setup, guess)) return;
    const solved = this.games.filter((game) => game.slot === slot && game.outcome === 'won');
    if (solved.some((game) => this.rules.givesAway(game.setup, guess))) throw new Mistake('attempt-resent');
  }

  /** Deleting a daily does not make its player forget the answer. */
  private async erased({ kind, serverId, number, deadline }: ErasedGame): Promise<[Label?, T['setup']?]> {
    if (this.caller.at.getTime() >= (deadline ?? 0)) return [];
    return ['secret-daily', await this.store.games.drawnSetup({ kind, serverId, day: number })];
  }
}
