import type { Caller } from '../../caller.js';
import { Mistake } from '../../language/mistake.js';
import { dayAt, dayStart } from '../rules/calendar.js';
import { outcomeAt, type Turn } from '../rules/game.js';
import { isShared, MODES } from '../rules/modes.js';
import type { GameKind } from '../rules/ruleset.js';
import { slotOf } from '../rules/slots.js';
import { type DailyState, isPlayable, type Sequel, type TodayOverview } from '../rules/today.js';
import type { GameStores } from '../store/stores.js';
import type { Dailies } from './dailies.js';
import type { Leaderboards } from './leaderboards.js';
import type { League } from './league.js';
import type { Records } from './records.js';

const LEADERS = 3;

function serverOf({ serverId }: Caller): string {
  if (serverId === null) throw new Mistake('daily-needs-server');
  return serverId;
}

/** Tells a player where they stand today, and what there is left to play. */
export class Today {
  constructor(
    private readonly store: GameStores,
    private readonly kinds: readonly GameKind[],
    private readonly uses: { dailies: Dailies; leaderboards: Leaderboards; league: League; records: Records },
  ) {}

  async overview(caller: Caller): Promise<TodayOverview> {
    const { dailies, leaderboards, records } = this.uses;
    const serverId = serverOf(caller);
    const { timeZone, dailyChannelId } = await this.store.servers.settings(serverId);
    const day = dayAt(caller.at.getTime(), timeZone);
    const puzzles = this.kinds.map(async (kind) => ({
      kind,
      state: await this.#stateOf(caller, kind, day),
      streak: await records.streak(caller, kind.id),
      leaders: await leaderboards.page(caller, { kind, by: 'wins', period: 'today' }, 0, LEADERS),
    }));
    return {
      puzzles: await Promise.all(puzzles),
      day,
      endsAt: dayStart(day + 1, timeZone),
      serverStreak: await dailies.serverStreak(serverId, day, day - 1),
      hidden: await this.store.players.isHidden(caller.userId),
      posted: dailyChannelId !== null,
    };
  }

  /** What follows from a game, if it is over. Outside a server there is neither a league nor a daily. */
  async sequel(caller: Caller, { game, outcome }: Turn): Promise<Sequel> {
    if (outcome === 'open' || caller.serverId !== game.serverId) return {};
    const all = await this.uses.league.awards(game);
    const ids = all.map(({ player }) => player.id);
    const hidden = ids.length > 0 ? await this.store.players.hiddenAmong(ids) : new Set();
    const points = {
      awards: all.filter(({ player }) => !hidden.has(player.id)),
      hidden: !isShared(game.mode) && hidden.size > 0,
    };
    if (!MODES[game.mode].dated) return points;
    const today = dayAt(caller.at.getTime(), (await this.store.servers.settings(game.serverId)).timeZone);
    const states = await Promise.all(this.kinds.map((kind) => this.#stateOf(caller, kind, today)));
    const nextDaily = this.kinds[states.findIndex(isPlayable)];
    return { ...points, nextDaily, streak: await this.uses.records.streak(caller, game.kind) };
  }

  /** Asks for a mention in the daily post, or takes that back, and says how things then stand. */
  async toggleMention(caller: Caller): Promise<'off' | 'on' | 'hidden' | 'unposted'> {
    const serverId = serverOf(caller);
    if (!(await this.store.mentions.toggle(serverId, caller.userId, caller.requestId))) return 'off';
    if (await this.store.players.isHidden(caller.userId)) return 'hidden';
    return (await this.store.servers.settings(serverId)).dailyChannelId === null ? 'unposted' : 'on';
  }

  async #stateOf(caller: Caller, { id }: GameKind, day: number): Promise<DailyState> {
    const game = await this.store.games.numbered(slotOf(id, 'daily', caller), day);
    if (!game) return 'new';
    const outcome = game.outcome === 'erased' ? 'lost' : outcomeAt(game, caller.at.getTime());
    return outcome === 'dropped' ? 'lost' : outcome;
  }
}
