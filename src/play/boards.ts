import type { Caller } from '../core/caller.js';
import { dayAt, periodStart, streaksOf } from '../core/game/calendar.js';
import type { Game } from '../core/game/game.js';
import { KINDS } from '../core/game/kinds.js';
import { NotYours, placeOf } from '../core/game/seating.js';
import type { Settings } from '../core/game/settings.js';
import {
  measuresOf,
  PAGE_ROWS,
  type Ranking,
  type Standings,
  type Statistics,
  type Streak,
} from '../core/game/standings.js';
import { verbatim } from '../core/mistake.js';
import type { Slice } from '../store/boards.js';
import type { Career } from '../store/records.js';
import type { Store } from '../store/store.js';

/** Later than any game, whatever a host's clock says. */
const FOREVER = Date.UTC(9999, 0);

/** Ranks players and keeps their records, for every kind of game alike. */
export class Boards {
  constructor(private readonly store: Store) {}

  /** One page of a ranking, counted from 0, or the last page if there are not so many. */
  async page(caller: Caller, ranking: Ranking, page = 0, rows = PAGE_ROWS): Promise<Standings> {
    const settings = await this.store.servers.settings(placeOf(caller));
    const slice = { first: page * rows + 1, last: (page + 1) * rows, userId: caller.userId };
    const standings = await this.standings(caller, ranking, settings, FOREVER, slice);
    const lastPage = Math.max(0, Math.ceil(standings.players / rows) - 1);
    return page > lastPage ? this.page(caller, ranking, lastPage, rows) : standings;
  }

  /** Every ranking in full, over the games that ended from a term's start to just before `until`. */
  async all(caller: Caller, settings: Settings, until = FOREVER): Promise<Standings[]> {
    const rankings = KINDS.flatMap((kind) =>
      measuresOf(kind).map((by): Ranking => ({ kind, by, period: 'all' })),
    );
    const all: Standings[] = [];
    for (const ranking of rankings) all.push(await this.standings(caller, ranking, settings, until));
    return all;
  }

  /** Someone's record in each kind of game, in the caller's server. */
  async statistics(caller: Caller, userId: string): Promise<Statistics[]> {
    const own = userId === caller.userId;
    if (!own && (await this.store.players.isHidden(userId)))
      throw verbatim('That player keeps their results private.');
    const settings = await this.store.servers.settings(placeOf(caller));
    return Promise.all(
      KINDS.map(async (kind) => {
        const career = { serverId: placeOf(caller), kind: kind.id, userId };
        const tallies = await this.store.records.tallies(career, caller.at);
        const wins = tallies.filter((tally) => tally.won);
        const best = (saved: boolean): Promise<Statistics['unsaved']> | undefined =>
          kind.scored ? this.store.records.best(career, settings.termStart, saved) : undefined;
        const [saved, unsaved] = await Promise.all([best(true), own ? best(false) : undefined]);
        return {
          kind,
          played: tallies.reduce((sum, tally) => sum + tally.games, 0),
          won: wins.reduce((sum, tally) => sum + tally.games, 0),
          streak: await this.streakOf(career, settings, caller),
          bestScore: saved?.score,
          unsaved: unsaved && unsaved.score > (saved?.score ?? 0) ? unsaved : undefined,
          winsByTurns: new Map(
            wins.filter((tally) => tally.ranked).map((tally) => [tally.turns, tally.games]),
          ),
        };
      }),
    );
  }

  /** The caller's run of daily wins. */
  async streak(caller: Caller, kind: string): Promise<Streak> {
    const career = { serverId: placeOf(caller), kind, userId: caller.userId };
    return this.streakOf(career, await this.store.servers.settings(career.serverId), caller);
  }

  /** Whether a game's score is higher than any that its player has saved in its server this term. */
  async isPersonalBest({ outcome, ranked, score, endedAt, serverId, kind, owner }: Game): Promise<boolean> {
    if (outcome !== 'won' || !ranked) return false;
    const { termStart } = await this.store.servers.settings(serverId);
    const best = await this.store.records.best({ serverId, kind, userId: owner.id }, termStart, true);
    return (endedAt ?? 0) >= termStart && score > (best?.score ?? 0);
  }

  /** Puts a game's score on the board, if it is still a personal best. Saving twice is no mistake. */
  async save(caller: Caller, kind: string, id: string): Promise<void> {
    const game = await this.store.games.find(kind, id);
    if (game?.owner.id !== caller.userId)
      throw new NotYours('verbatim', { text: 'That score is not yours to save.' });
    if (await this.isPersonalBest(game)) return this.store.games.save(id);
    // A double tap, or a second delivery, may have saved it since it was read.
    if ((await this.store.games.find(kind, id))?.saved) return;
    throw verbatim('That score is not your best of this term, so the board stays as it is.');
  }

  private async standings(
    caller: Caller,
    ranking: Ranking,
    settings: Settings,
    until: number,
    slice?: Slice,
  ): Promise<Standings> {
    const now = Math.min(until, caller.at.getTime());
    const scope = {
      serverId: placeOf(caller),
      kind: ranking.kind,
      since: Math.max(settings.termStart, periodStart(ranking.period, now, settings.timeZone)),
      until,
      today: dayAt(now, settings.timeZone),
    };
    return { ...ranking, ...(await this.store.boards.standings(scope, ranking.by, slice)) };
  }

  private async streakOf(career: Career, { termStart, timeZone }: Settings, caller: Caller): Promise<Streak> {
    const today = dayAt(caller.at.getTime(), timeZone);
    const dailies = await this.store.records.dailies(career, termStart);
    const lostToday = dailies.some(({ day, won }) => day === today && !won);
    // After a change of time zone, a date that was played may have yet to come.
    const wonDays = dailies.filter(({ day, won }) => won && day <= today).map(({ day }) => day);
    return streaksOf(wonDays, lostToday ? today : today - 1);
  }
}
