import type { Caller } from '../../caller.js';
import type { DeckStores } from '../../classroom/decks/store/stores.js';
import type { RefusedPost } from '../../discord/post-refusal.js';
import type { Dailies } from '../../games/play/dailies.js';
import type { Leaderboards } from '../../games/play/leaderboards.js';
import { dayAt, dayStart, parseTimeZone } from '../../games/rules/calendar.js';
import type { Standings } from '../../games/rules/standings.js';
import type { GameStores } from '../../games/store/stores.js';
import { Mistake } from '../../language/mistake.js';
import type { SettingsOverview, PastTerm } from '../rules/overview.js';
import type { RefusedPostStore } from '../store/refused-posts.js';
import type { Profiles } from './profiles.js';

/** A change to a server's settings. */
export interface Change {
  readonly timeZone?: string | undefined;
  readonly privateBoards?: boolean | undefined;
  /** Where to report the dailies, which is a channel that the bot may post in, or null for nowhere. */
  readonly dailyChannelId?: string | null | undefined;
  /** A language, or null to follow the server's Discord locale. */
  readonly language?: string | null | undefined;
  readonly englishWords?: boolean | undefined;
  /** The role whose holders are teachers, or null for none. */
  readonly teachersRoleId?: string | null | undefined;
  /** Changes the server's words. It is called once the rest is known to be good, and before that is stored. */
  readonly words?: (() => Promise<unknown>) | undefined;
}

/** Whoever asks to end a term within this time of its end, as with a double-click, has got what they asked for. */
const JUST_ENDED_MS = 30_000;

/** The caller's server, if they may manage it. A server can open the command to others, so Discord's check is not enough. */
function managed({ serverId, manager }: Caller): string {
  if (serverId !== null && manager) return serverId;
  throw new Mistake('settings-for-managers');
}

/** What a server's managers can do. */
export class Servers {
  constructor(
    private readonly store: GameStores & DeckStores & { readonly refusedPosts: RefusedPostStore },
    private readonly leaderboards: Leaderboards,
    private readonly dailies: Dailies,
    private readonly profiles: Profiles,
  ) {}

  async overview(caller: Caller): Promise<SettingsOverview & { refusedPosts: RefusedPost[] }> {
    const id = managed(caller);
    const { language, teachersRoleId } = await this.store.servers.profile(id);
    return {
      ...(await this.store.servers.settings(id)),
      deck: await this.store.decks.usual(id),
      languageChosen: language !== null,
      teachersRoleId,
      refusedPosts: await this.store.refusedPosts.recent(id, caller.at),
    };
  }

  /** Makes all of a change or, if any part of it is bad, none. */
  async change(
    caller: Caller,
    { timeZone, privateBoards, dailyChannelId, language, englishWords, teachersRoleId, words }: Change,
  ): Promise<void> {
    const id = managed(caller);
    // The role @everyone has its server's id.
    if (teachersRoleId === id) throw new Mistake('settings-teachers-everyone');
    const values = {
      ...(timeZone !== undefined && { timeZone: parseTimeZone(timeZone) }),
      ...(privateBoards !== undefined && { privateBoards }),
      ...(englishWords !== undefined && { englishWords }),
      ...(dailyChannelId !== undefined && { dailyChannelId }),
    };
    await words?.();
    if (language !== undefined) await this.profiles.change(id, { language });
    if (teachersRoleId !== undefined) await this.profiles.change(id, { teachersRoleId });
    const before = await this.store.servers.settings(id);
    if (Object.keys(values).length > 0) await this.store.servers.change(id, values);
    if (values.timeZone) await this.moveDeadlines(id, values.timeZone, caller.at);
    if (dailyChannelId) await this.store.refusedPosts.allowed(id, dailyChannelId);
    if (privateBoards) await this.store.games.makePrivate(id);
    if (!values.timeZone && !dailyChannelId) return;
    // A new zone may end the date at once, or bring back the one before it.
    const dates = [before.timeZone, values.timeZone ?? before.timeZone].map((zone) =>
      dayAt(caller.at.getTime(), zone),
    );
    await this.dailies.reportFrom(id, Math.min(...dates));
  }

  /** This term's standings so far. */
  async standings(caller: Caller): Promise<Standings[]> {
    managed(caller);
    return this.leaderboards.all(caller);
  }

  /** The past term that began at `start`. */
  async pastTerm(caller: Caller, start: number): Promise<PastTerm> {
    const { pastTerms, timeZone } = await this.store.servers.settings(managed(caller));
    const term = pastTerms.find((each) => each.start === start);
    if (!term) throw new Mistake('term-unknown');
    return { ...term, timeZone, standings: await this.leaderboards.all(caller, term) };
  }

  /** Ends the term that began at `start`, unless it has ended already. `justEnded` says that a new one has now begun. */
  async endTerm(caller: Caller, start: number): Promise<PastTerm & { justEnded: boolean }> {
    const id = managed(caller);
    const settings = await this.store.servers.settings(id);
    if (settings.termStart === start) await this.store.servers.endTerm(id, start, caller.at);
    const term = await this.pastTerm(caller, start);
    const isLatest = settings.termStart <= term.end;
    return { ...term, justEnded: isLatest && caller.at.getTime() - term.end < JUST_ENDED_MS };
  }

  /** Makes dailies end at a new zone's midnight. Zones are up to 26 hours apart, so two later dates may be in play. */
  private async moveDeadlines(id: string, timeZone: string, now: Date): Promise<void> {
    const today = dayAt(now.getTime(), timeZone);
    for (const day of [today, today + 1, today + 2]) {
      await this.store.games.moveDeadline(id, day, dayStart(day + 1, timeZone), now);
    }
  }
}
