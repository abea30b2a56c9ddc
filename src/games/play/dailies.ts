import { dayStart, streaksOf, weekdayOf } from '../rules/calendar.js';
import { type Daily, type DailyReport, dailyResults } from '../rules/dailies.js';
import type { GameStores } from '../store/stores.js';
import type { League } from './league.js';

/** A guess that was made just before midnight may take Discord's 3 seconds to be stored. */
const GRACE_MS = 3000;
const SUNDAY = 6;

/** Reports each date's dailies in a server's daily channel. Each date's work schedules that of the next. */
export class Dailies {
  constructor(
    private readonly store: GameStores,
    private readonly kinds: readonly Daily[],
    private readonly league: League,
  ) {}

  /** On how many dates in a row, up to `day`, somebody won a daily this term. The run must reach `lastChance`. */
  async serverStreak(serverId: string, day: number, lastChance = day): Promise<number> {
    const { termStart } = await this.store.servers.settings(serverId);
    const won = await this.store.dailies.wonDays(serverId, termStart, this.kinds);
    return streaksOf(
      won.filter((each) => each <= day),
      lastChance,
    ).current;
  }

  /** Sees to it that a date is reported, or the first after it that has not been, if the server wants reports. */
  async reportFrom(serverId: string, day: number): Promise<void> {
    const { dailyChannelId, revealedDay, timeZone } = await this.store.servers.settings(serverId);
    if (dailyChannelId === null) return;
    const next = Math.max(day, revealedDay + 1);
    await this.#schedule(serverId, next, dayStart(next + 1, timeZone));
  }

  /**
   * Closes a date for good and gives what is to be posted about it, if anything. After a change of time zone the date,
   * or some of its games, may still be open. Then it is scheduled again.
   */
  async close(serverId: string, day: number, at: Date): Promise<DailyReport | undefined> {
    const { servers, dailies, mentions } = this.store;
    const { dailyChannelId: channelId, timeZone } = await servers.settings(serverId);
    if (channelId === null) return undefined;
    const end = Math.max(dayStart(day + 1, timeZone), await dailies.lastDeadline(serverId, day));
    if (at.getTime() < end + GRACE_MS) {
      await this.#schedule(serverId, day, end);
      return undefined;
    }
    await this.reportFrom(serverId, day + 1);
    const results = dailyResults(this.kinds, await dailies.shown(serverId, day, this.kinds));
    const champions = weekdayOf(day) === SUNDAY ? await this.league.champions(serverId, day) : undefined;
    if (results.length === 0 && !champions) return undefined;
    await servers.reveal(serverId, day);
    const [serverStreak, mentioned] = await Promise.all([
      this.serverStreak(serverId, day),
      mentions.wanted(serverId),
    ]);
    return { channelId, day, results, serverStreak, champions, mentioned };
  }

  #schedule(serverId: string, day: number, end: number): Promise<void> {
    return this.store.due.schedule({
      key: `settings:daily:${day}:${serverId}`,
      serverId,
      at: end + GRACE_MS,
    });
  }
}
