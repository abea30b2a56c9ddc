// A date is a whole number of days since 1970-01-01, so consecutive dates differ by one whatever the clocks do.
import { Mistake } from '../../language/mistake.js';
import { clip } from '../../language/prose.js';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export const PERIODS = ['week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** Making a formatter costs far more than using one. */
const formatters = new Map<string, Intl.DateTimeFormat>();

/** The date in a time zone at an instant. */
export function dayAt(at: number, timeZone: string): number {
  const formatter = formatters.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone });
  formatters.set(timeZone, formatter);
  const parts = formatter.formatToParts(at);
  const part = (type: string): number => Number(parts.find((each) => each.type === type)?.value);
  return Date.UTC(part('year'), part('month') - 1, part('day')) / DAY;
}

/** Every win asks for its week's midnights, so the latest are kept. */
const midnights = new Map<string, number>();
const MIDNIGHTS_KEPT = 5000;

/** The first instant of a date in a time zone. */
export function dayStart(day: number, timeZone: string): number {
  const key = `${day} ${timeZone}`;
  const start = midnights.get(key) ?? searchDayStart(day, timeZone);
  if (midnights.size >= MIDNIGHTS_KEPT) midnights.clear();
  midnights.set(key, start);
  return start;
}

/** Some dates have no midnight, so their start is searched for. */
function searchDayStart(day: number, timeZone: string): number {
  let before = ((day - 1) * DAY) / MINUTE;
  let within = ((day + 1) * DAY) / MINUTE;
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (dayAt(middle * MINUTE, timeZone) < day) before = middle;
    else within = middle;
  }
  return within * MINUTE;
}

/** A date as "2026-03-29". */
export const dayText = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

/** The date with these numbers, counted from 1, if there is one. */
export function dayOf(year: number, month: number, day: number): number | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() / DAY : undefined;
}

/** A date's day of the week, from 0 for Monday. */
export const weekdayOf = (day: number): number => (new Date(day * DAY).getUTCDay() + 6) % 7;

/** When the present week (from Monday) or month began. */
export function periodStart(period: Period, at: number, timeZone: string): number {
  if (period === 'all') return 0;
  const today = dayAt(at, timeZone);
  const date = new Date(today * DAY);
  return dayStart(today - (period === 'week' ? weekdayOf(today) : date.getUTCDate() - 1), timeZone);
}

/** The runs of wins on consecutive dates. The current one lives on while today's game can still extend it. */
export function streaksOf(wonDays: readonly number[], lastChance: number): { current: number; best: number } {
  const days = wonDays.toSorted((one, other) => one - other);
  let run = 0;
  let best = 0;
  days.forEach((day, index) => {
    run = days[index - 1] === day - 1 ? run + 1 : 1;
    best = Math.max(best, run);
  });
  return { current: (days.at(-1) ?? -Infinity) >= lastChance ? run : 0, best };
}

function known(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** The zones that a city may stand for. The runtime lists some under an older name, such as Calcutta, and takes both. */
function zonesOf(city: string): string[] {
  const all = Intl.supportedValuesOf('timeZone');
  const listed = all.filter((zone) => zone.toLowerCase().endsWith(`/${city.toLowerCase()}`));
  if (listed.length > 0) return listed;
  const regions = new Set(all.map((zone) => zone.replace(/[^/]*$/, '')));
  return [...regions].map((region) => region + city).filter((zone) => zone.includes('/') && known(zone));
}

/** Reads a time zone's name or its city. Abbreviations are refused: "BST" is both Britain's and Bangladesh's. */
export function parseTimeZone(text: string): string {
  const name = text.trim().normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, '_');
  if (/^(utc|gmt)$/i.test(name)) return 'UTC';
  const [given = '', ...others] = name.includes('/') ? [name] : zonesOf(name);
  const zone = known(given);
  if (!zone || others.some((other) => known(other) !== zone))
    throw new Mistake('time-zone-unknown', { text: clip(text, 60) });
  // The name that was given is kept, with the runtime's capitals where it has the same one.
  return zone.toLowerCase() === given.toLowerCase() ? zone : given;
}
