// The weekly league: what earns points, and how a day's are limited.
import { dayAt, dayStart, weekdayOf } from './calendar.js';
import type { Person } from './entries.js';
import type { Settings } from './settings.js';
import type { Standing } from './standings.js';

const MOST_STARS = 5;

/** What a win earns with no stars, and with all. A hosted round earns nothing, since its host could tell a friend. */
export const WIN_POINTS = {
  daily: { least: 10, most: 15 },
  round: { least: 3, most: 5 },
  solo: { least: 1, most: 3 },
} as const;

/** What a race or a duel earns someone who solved a puzzle in it. */
export const CONTEST_POINTS = { winner: 4, other: 2 } as const;

/** The most that anyone earns in a day from all but the dailies. */
export const DAY_LIMIT = 15;

/** What a win earns for each number of stars, from none. */
export const pointsByStars = ({ least, most }: { least: number; most: number }): number[] =>
  Array.from(
    { length: MOST_STARS + 1 },
    (_, stars) => least + Math.floor(((most - least) * stars) / MOST_STARS),
  );

/** The part of a week that counts in a server: from `since` to just before `until`. */
export interface Week {
  readonly serverId: string;
  readonly monday: number;
  readonly since: number;
  readonly until: number;
  /** When each of its dates ends. */
  readonly midnights: readonly number[];
}

/** The first date of the week that a date is in. */
export const mondayOf = (day: number): number => day - weekdayOf(day);

/** The week that a date is in. A new term starts the league afresh. */
export function weekOf(serverId: string, day: number, { timeZone, termStart }: Settings): Week {
  const monday = mondayOf(day);
  const midnights = Array.from({ length: 7 }, (_, index) => dayStart(monday + index + 1, timeZone));
  const since = Math.max(termStart, dayStart(monday, timeZone));
  return { serverId, monday, since, until: Math.max(...midnights), midnights };
}

/** What one game or challenge is worth to a player, before the day's limit. */
export interface Earning {
  readonly userId: string;
  readonly id: string;
  readonly at: number;
  readonly points: number;
  readonly limited: boolean;
}

/** What a game added to a player's points. */
export interface Earned {
  readonly points: number;
  /** Whether the day's limit took some or all of its worth. */
  readonly cut: boolean;
  /** Their points of the week, up to and with this game. */
  readonly total: number;
}

/** What a game added, given one player's earnings of its week. The limit is met in the order that games ended. */
export function earnedBy(id: string, earnings: readonly Earning[], timeZone: string): Earned | undefined {
  const used = new Map<number, number>();
  let total = 0;
  for (const each of earnings.toSorted((one, other) => one.at - other.at || one.id.localeCompare(other.id))) {
    const day = dayAt(each.at, timeZone);
    const before = used.get(day) ?? 0;
    const points = each.limited ? Math.min(each.points, DAY_LIMIT - before) : each.points;
    if (each.limited) used.set(day, before + points);
    total += points;
    if (each.id === id) return { points, cut: points < each.points, total };
  }
  return undefined;
}

/** A player's share of a finished game's points. */
export interface Award extends Earned {
  readonly player: Person;
}

/** Some rows of a week's league, and the row of the player who asked if they have one. */
export interface LeaguePage {
  readonly monday: number;
  /** How many weeks ago it was. */
  readonly age: number;
  readonly endsAt: number;
  /** The date on which a term began, if the league counts nothing before that. */
  readonly termBegan: number | undefined;
  readonly players: number;
  readonly rows: readonly Standing[];
  readonly own: Standing | undefined;
}

/** Who had the most points in a week. Equals share the title, and only the first few are named. */
export interface Champions {
  readonly named: readonly Standing[];
  readonly count: number;
}
