import type { Caller } from '../../caller.js';
import { dayAt } from '../rules/calendar.js';
import type { Person } from '../rules/entries.js';
import type { Game } from '../rules/game.js';
import { type Award, type Champions, earnedBy, type LeaguePage, mondayOf, weekOf } from '../rules/league.js';
import { isShared } from '../rules/modes.js';
import { serverIdOf } from '../rules/slots.js';
import { PAGE_ROWS } from '../rules/standings.js';
import type { GameStores } from '../store/stores.js';

const CHAMPIONS_NAMED = 5;

/** Everyone who played in a game, each under their latest name. */
const playersOf = ({ mode, owner, log }: Game): Person[] =>
  isShared(mode)
    ? [...new Map(log.flatMap(({ act, who }) => (act === 'move' && who ? [[who.id, who]] : []))).values()]
    : [owner];

/** The weekly league. Its points are worked out from stored results whenever they are asked for. */
export class League {
  constructor(private readonly store: GameStores) {}

  /** One page, counted from 0, of the week that a date is in, or else of this week. */
  async page(caller: Caller, day = Infinity, page = 0): Promise<LeaguePage> {
    const serverId = serverIdOf(caller);
    const settings = await this.store.servers.settings(serverId);
    const today = dayAt(caller.at.getTime(), settings.timeZone);
    const week = weekOf(serverId, Math.min(day, today), settings);
    const slice = { first: page * PAGE_ROWS + 1, last: (page + 1) * PAGE_ROWS, userId: caller.userId };
    const found = await this.store.leaderboards.league(week, slice);
    const lastPage = Math.max(0, Math.ceil(found.players / PAGE_ROWS) - 1);
    if (page > lastPage) return this.page(caller, day, lastPage);
    return {
      ...found,
      monday: week.monday,
      age: (mondayOf(today) - week.monday) / 7,
      endsAt: week.until,
      termBegan: week.since === settings.termStart ? dayAt(week.since, settings.timeZone) : undefined,
    };
  }

  /** Who won the week that a date is in, if anyone earned points in it. */
  async champions(serverId: string, day: number): Promise<Champions | undefined> {
    const week = weekOf(serverId, day, await this.store.servers.settings(serverId));
    const first = (await this.store.leaderboards.league(week)).rows.filter(({ rank }) => rank === 1);
    return first.length > 0 ? { named: first.slice(0, CHAMPIONS_NAMED), count: first.length } : undefined;
  }

  /** What a game that was won added to each of its players' points. */
  async awards(game: Game): Promise<Award[]> {
    const players = playersOf(game);
    if (game.outcome !== 'won' || game.endedAt === null || players.length === 0) return [];
    const settings = await this.store.servers.settings(game.serverId);
    const week = weekOf(game.serverId, dayAt(game.endedAt, settings.timeZone), settings);
    const earnings = await this.store.earnings.of(
      week,
      players.map(({ id }) => id),
    );
    return players.flatMap((player) => {
      const theirs = earnings.filter(({ userId }) => userId === player.id);
      const earned = earnedBy(game.id, theirs, settings.timeZone);
      return earned ? { player, ...earned } : [];
    });
  }
}
