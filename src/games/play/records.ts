import type { Caller } from '../../caller.js';
import { Mistake } from '../../language/mistake.js';
import { dayAt, streaksOf } from '../rules/calendar.js';
import type { Game } from '../rules/game.js';
import type { Kinds } from '../rules/kinds.js';
import { NotYours } from '../rules/permissions.js';
import type { Settings } from '../rules/settings.js';
import { serverIdOf } from '../rules/slots.js';
import type { Statistics, Streak } from '../rules/standings.js';
import type { PlayerScope } from '../store/records.js';
import type { GameStores } from '../store/stores.js';

/** Keeps each player's own record, for every kind of game alike. */
export class Records {
  constructor(
    private readonly store: GameStores,
    private readonly kinds: Kinds,
  ) {}

  /** Someone's record in each kind of game, in the caller's server. */
  async statistics(caller: Caller, userId: string): Promise<Statistics[]> {
    const { records, players, servers } = this.store;
    const own = userId === caller.userId;
    if (!own && (await players.isHidden(userId))) throw new Mistake('stats-hidden');
    const settings = await servers.settings(serverIdOf(caller));
    return Promise.all(
      this.kinds.ranked.map(async (kind) => {
        const scope = { serverId: serverIdOf(caller), kind: kind.id, userId };
        const [tallies, rounds] = await Promise.all([
          records.tallies(scope, caller.at),
          records.rounds(scope),
        ]);
        const wins = tallies.filter((tally) => tally.won);
        const best = (saved: boolean): Promise<Statistics['unsaved']> | undefined =>
          kind.measures.includes('score') ? records.best(scope, settings.termStart, saved) : undefined;
        const [saved, unsaved] = await Promise.all([best(true), own ? best(false) : undefined]);
        return {
          kind,
          played: tallies.reduce((sum, tally) => sum + tally.games, rounds.played),
          won: wins.reduce((sum, tally) => sum + tally.games, rounds.won),
          roundsWon: rounds.won,
          streak: await this.streakOf(scope, settings, caller),
          bestScore: saved?.score,
          unsaved: unsaved && unsaved.score > (saved?.score ?? 0) ? unsaved : undefined,
          winsByTurns: new Map(
            wins
              .filter((tally) => tally.ranked && this.kinds.solo.includes(kind))
              .map((tally) => [tally.turns, tally.games]),
          ),
        };
      }),
    );
  }

  /** The caller's run of daily wins. */
  async streak(caller: Caller, kind: string): Promise<Streak> {
    const scope = { serverId: serverIdOf(caller), kind, userId: caller.userId };
    return this.streakOf(scope, await this.store.servers.settings(scope.serverId), caller);
  }

  /** Whether a game's score is higher than any that its player has saved in its server this term. */
  async isPersonalBest({ outcome, ranked, score, endedAt, serverId, kind, owner }: Game): Promise<boolean> {
    if (outcome !== 'won' || !ranked) return false;
    const { termStart } = await this.store.servers.settings(serverId);
    const best = await this.store.records.best({ serverId, kind, userId: owner.id }, termStart, true);
    return (endedAt ?? 0) >= termStart && score > (best?.score ?? 0);
  }

  /** Puts a game's score on the leaderboard, if it is still a personal best. Saving twice is no mistake. */
  async save(caller: Caller, kind: string, id: string): Promise<void> {
    const game = await this.store.games.find(kind, id);
    if (game?.owner.id !== caller.userId) throw new NotYours('score-not-yours');
    if (await this.isPersonalBest(game)) return this.store.games.save(id);
    // A double tap, or a second delivery, may have saved it since it was read.
    if ((await this.store.games.find(kind, id))?.saved) return;
    throw new Mistake('score-not-best');
  }

  private async streakOf(
    scope: PlayerScope,
    { termStart, timeZone }: Settings,
    caller: Caller,
  ): Promise<Streak> {
    const today = dayAt(caller.at.getTime(), timeZone);
    const dailies = await this.store.records.dailies(scope, termStart);
    const lostToday = dailies.some(({ day, won }) => day === today && !won);
    // After a change of time zone, a date that was played may have yet to come.
    const wonDays = dailies.filter(({ day, won }) => won && day <= today).map(({ day }) => day);
    return streaksOf(wonDays, lostToday ? today : today - 1);
  }
}
