import { dayStart } from '../rules/calendar.js';
import { type Daily, type DailyReport, dailyResults } from '../rules/dailies.js';
import type { GameStores } from '../store/stores.js';

/** A guess that was made just before midnight may take Discord's 3 seconds to be stored. */
const GRACE_MS = 3000;

/** Reports each date's dailies in a server's daily channel. Each date's work schedules that of the next. */
export class Dailies {
  constructor(
    private readonly store: GameStores,
    private readonly kinds: readonly Daily[],
  ) {}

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
    const { servers, dailies } = this.store;
    const { dailyChannelId: channelId, timeZone } = await servers.settings(serverId);
    if (channelId === null) return undefined;
    const end = Math.max(dayStart(day + 1, timeZone), await dailies.lastDeadline(serverId, day));
    if (at.getTime() < end + GRACE_MS) {
      await this.#schedule(serverId, day, end);
      return undefined;
    }
    await this.reportFrom(serverId, day + 1);
    const results = dailyResults(this.kinds, await dailies.shown(serverId, day, this.kinds));
    if (results.length === 0) return undefined;
    await servers.reveal(serverId, day);
    return { channelId, day, results };
  }

  #schedule(serverId: string, day: number, end: number): Promise<void> {
    return this.store.due.schedule({
      key: `settings:daily:${day}:${serverId}`,
      serverId,
      at: end + GRACE_MS,
    });
  }
}
