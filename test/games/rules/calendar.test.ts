import { expect, test } from 'vitest';
import {
  dayAt,
  dayStart,
  dayText,
  parseTimeZone,
  periodStart,
  streaksOf,
} from '../../../src/games/rules/calendar.js';

const iso = (at: number) => new Date(at).toISOString().slice(0, 16);
const day = (date: string) => Date.parse(date) / 86_400_000;

test.each([
  ['UTC', '2026-03-29', '2026-03-29T00:00'],
  ['Europe/London', '2026-03-29', '2026-03-29T00:00'],
  ['Europe/London', '2026-03-30', '2026-03-29T23:00'],
  ['Europe/London', '2026-10-26', '2026-10-26T00:00'],
  ['Asia/Kathmandu', '2026-01-01', '2025-12-31T18:15'],
  ['Pacific/Kiritimati', '2026-01-01', '2025-12-31T10:00'],
  // The clocks went from 23:59 to 01:00, so this date had no midnight.
  ['America/Sao_Paulo', '2018-11-04', '2018-11-04T03:00'],
])('in %s, %s begins at %s UTC', (zone, date, start) => {
  const at = dayStart(day(date), zone);
  expect(iso(at)).toBe(start);
  expect([dayAt(at - 1, zone), dayAt(at, zone)]).toEqual([day(date) - 1, day(date)]);
  expect(dayText(day(date))).toBe(date);
});

test('a week begins on Monday and a month on the first, in the server’s time zone', () => {
  const sundayEvening = Date.parse('2026-11-02T03:00Z');
  expect(iso(periodStart('week', sundayEvening, 'America/New_York'))).toBe('2026-10-26T04:00');
  expect(iso(periodStart('week', sundayEvening, 'UTC'))).toBe('2026-11-02T00:00');
  expect(iso(periodStart('month', sundayEvening, 'America/New_York'))).toBe('2026-11-01T04:00');
});

test.each([
  [[], 0, 0],
  [[9, 8, 7, 3], 3, 3],
  [[1, 2, 3, 9], 1, 3],
  [[6, 7, 8], 0, 3],
])('wins on %j are a streak of %i that must reach day 9, and a best of %i', (days, current, best) => {
  expect(streaksOf(days, 9)).toEqual({ current, best });
});

test.each([
  ['europe/london', 'Europe/London'],
  [' New York ', 'America/New_York'],
  ['Asia/Kolkata', 'Asia/Kolkata'],
  ['Kolkata', 'Asia/Kolkata'],
  ['Kyiv', 'Europe/Kyiv'],
  ['São Paulo', 'America/Sao_Paulo'],
  ['gmt', 'UTC'],
])('“%s” is the time zone %s', (text, zone) => expect(parseTimeZone(text)).toBe(zone));

test.each(['', 'BST', 'UTC+2', '+02:00', 'Europe/Londn'])('“%s” is no time zone', (text) => {
  expect(() => parseTimeZone(text)).toThrow('is not a time zone');
});
