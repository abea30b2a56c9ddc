import type { Caller } from '../../caller.js';
import { dayAt, periodStart } from '../rules/calendar.js';
import { dailyStandings } from '../rules/dailies.js';
import type { Kinds } from '../rules/kinds.js';
import type { Term } from '../rules/settings.js';
import { serverIdOf } from '../rules/slots.js';
import { PAGE_ROWS, type Ranking, type Standings, type Page } from '../rules/standings.js';
import type { RankingScope, Slice } from '../store/leaderboards.js';
import type { GameStores } from '../store/stores.js';

/** Later than any game, whatever a host's clock says. */
const FOREVER = Date.UTC(9999, 0);
const WINNERS_NAMED = 3;

/** Ranks players, for every kind of game alike. */
export class Leaderboards {
  constructor(
    private readonly store: GameStores,
    private readonly kinds: Kinds,
  ) {}

  /** One page of a ranking, counted from 0, or the last page if there are not so many. */
  async page(caller: Caller, ranking: Ranking, page = 0, rows = PAGE_ROWS): Promise<Page> {
    const { leaderboards } = this.store;
    const scope = await this.scope(caller, ranking);
    const slice = { first: page * rows + 1, last: (page + 1) * rows, userId: caller.userId };
    const isToday = ranking.period === 'today';
    const found = await (isToday
      ? this.today(scope, slice)
      : leaderboards.standings(scope, ranking.by, slice));
    const lastPage = Math.max(0, Math.ceil(found.players / rows) - 1);
    if (page > lastPage) return this.page(caller, ranking, lastPage, rows);
    if (found.players > 0) return { ...ranking, ...found };
    const empty = { ...ranking, ...found, termBegan: scope.termBegan };
    if (isToday || ranking.by === 'streak') return empty;
    const winners = await leaderboards.standings(scope, 'wins', { ...slice, last: WINNERS_NAMED });
    return { ...empty, others: { winners: winners.rows, wins: await leaderboards.wins(scope) } };
  }

  /** Every ranking in full, in a past term or else in the present one. */
  async all(caller: Caller, term?: Term): Promise<Standings[]> {
    const rankings = this.kinds.ranked.flatMap((kind) =>
      kind.measures.map((by): Ranking => ({ kind, by, period: 'all' })),
    );
    const all: Standings[] = [];
    for (const ranking of rankings) {
      const scope = await this.scope(caller, ranking, term);
      all.push({ ...ranking, ...(await this.store.leaderboards.standings(scope, ranking.by)) });
    }
    return all;
  }

  private async today(
    { serverId, kind, since, today }: RankingScope,
    { first, last, userId }: Slice,
  ): Promise<Pick<Standings, 'players' | 'rows' | 'own'>> {
    const dailies = this.kinds.dailies.filter(({ rules }) => rules.id === kind.id);
    const games = (await this.store.dailies.shown(serverId, today, dailies)).filter(
      ({ endedAt }) => Number(endedAt) >= since,
    );
    const all = dailies.flatMap((daily) => dailyStandings(daily, games));
    return {
      players: all.length,
      rows: all.slice(first - 1, last),
      own: all.find((row) => row.userId === userId),
    };
  }

  private async scope(
    caller: Caller,
    { kind, period }: Ranking,
    term?: Term,
  ): Promise<RankingScope & Pick<Page, 'termBegan'>> {
    const serverId = serverIdOf(caller);
    const { termStart, timeZone } = await this.store.servers.settings(serverId);
    const { start, end } = term ?? { start: termStart, end: FOREVER };
    const now = Math.min(end, caller.at.getTime());
    const since = Math.max(start, period === 'today' ? 0 : periodStart(period, now, timeZone));
    const today = dayAt(now, timeZone);
    const began = start > 0 && since === start ? dayAt(start, timeZone) : undefined;
    const termBegan = period === 'today' && began !== today ? undefined : began;
    return { serverId, kind, since, until: end, today, termBegan };
  }
}
