import type { Caller } from '../core/caller.js';
import { dayAt, dayStart, parseTimeZone } from '../core/game/calendar.js';
import type { Overview } from '../core/game/settings.js';
import type { Standings } from '../core/game/standings.js';
import { verbatim } from '../core/mistake.js';
import type { Store } from '../store/store.js';
import type { Boards } from './boards.js';

/** A change to a server's settings. */
export interface Change {
  readonly timeZone?: string | undefined;
  /** Fetches the server's own words, or gives null to go back to the usual list. */
  readonly words?: (() => Promise<readonly string[] | null>) | undefined;
}

/** The caller's server, if they may manage it. A server can open the command to others, so Discord's check is not enough. */
function managed({ serverId, manager }: Caller): string {
  if (serverId !== null && manager) return serverId;
  throw verbatim('Settings are for people with the Manage Server permission.');
}

/** What a server's managers can do. */
export class Servers {
  constructor(
    private readonly store: Store,
    private readonly boards: Boards,
  ) {}

  async overview(caller: Caller): Promise<Overview> {
    const id = managed(caller);
    return {
      ...(await this.store.servers.settings(id)),
      ownWords: (await this.store.servers.words(id))?.length,
    };
  }

  /** Makes all of a change or, if any part of it is bad, none. */
  async change(caller: Caller, { timeZone, words }: Change): Promise<void> {
    const id = managed(caller);
    const values = {
      ...(timeZone !== undefined && { timeZone: parseTimeZone(timeZone) }),
      ...(words && { words: await words() }),
    };
    if (timeZone !== undefined || words) await this.store.servers.change(id, values);
    if (values.timeZone) await this.moveDeadlines(id, values.timeZone, caller.at);
  }

  /** This term's standings so far. */
  async standings(caller: Caller): Promise<Standings[]> {
    return this.boards.all(caller, await this.store.servers.settings(managed(caller)));
  }

  /** Ends the term that began at `termStart`, and gives its standings. Asking twice starts only one new term. */
  async endTerm(caller: Caller, termStart: number): Promise<Standings[]> {
    const id = managed(caller);
    await this.store.servers.endTerm(id, termStart, caller.at);
    const now = await this.store.servers.settings(id);
    return this.boards.all(caller, { ...now, termStart }, now.termStart);
  }

  /** Makes dailies end at a new zone's midnight. Zones are up to 26 hours apart, so two later dates may be in play. */
  private async moveDeadlines(id: string, timeZone: string, now: Date): Promise<void> {
    const today = dayAt(now.getTime(), timeZone);
    for (const day of [today, today + 1, today + 2]) {
      await this.store.games.moveDeadline(id, day, dayStart(day + 1, timeZone), now);
    }
  }
}
