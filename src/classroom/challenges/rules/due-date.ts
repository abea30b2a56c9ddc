// Reading the date on which homework is due.
import { dayOf, dayText, weekdayOf } from '../../../games/rules/calendar.js';
import { Mistake } from '../../../language/mistake.js';
import { clip } from '../../../language/prose.js';
import { LIMITS } from './challenge.js';

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

/** The number, from 0, of the name that a word of three letters or more begins. */
const indexIn = (names: readonly string[], word = ''): number =>
  word.length < 3 ? -1 : names.findIndex((name) => name.startsWith(word));

/** A day of a month, if there is one. With no year it is the next such date, counting today. */
function dated(today: number, day: number, month: number, year?: number): number[] {
  const thisYear = Number(dayText(today).slice(0, 4));
  const years = year === undefined ? [thisYear, thisYear + 1] : [year < 100 ? 2000 + year : year];
  const days = years.flatMap((each) => dayOf(each, month, day) ?? []);
  return year === undefined ? days.filter((each) => each >= today).slice(0, 1) : days;
}

/** On a Friday, "Friday" may be today or a week away; and "next Friday" is the coming one or the one after. */
function weekdayReadings(weekday: number, isNext: boolean, today: number): number[] {
  const coming = today + ((weekday - weekdayOf(today) + 7) % 7);
  if (coming === today) return isNext ? [today + 7] : [today, today + 7];
  return isNext && weekday > weekdayOf(today) ? [coming, coming + 7] : [coming];
}

/** Every date that some text could mean. */
function readings(text: string, today: number): number[] {
  const words =
    text
      .toLowerCase()
      .match(/\p{L}+|\d+/gu)
      ?.filter((word) => !/^(st|nd|rd|th|of|the|on|this)$/.test(word)) ?? [];
  if (words.join() === 'today') return [today];
  if (words.join() === 'tomorrow') return [today + 1];
  const isNext = words[0] === 'next';
  const weekday = indexIn(WEEKDAYS, words[Number(isNext)]);
  const rest = weekday < 0 ? words : words.slice(Number(isNext) + 1);
  if (weekday >= 0 && rest.length === 0) return weekdayReadings(weekday, isNext, today);

  const monthWord = rest.find((word) => indexIn(MONTHS, word) >= 0);
  const [first = NaN, second, third, ...more] = rest.filter((word) => word !== monthWord).map(Number);
  let days: number[] = [];
  if (monthWord) {
    if (third === undefined) days = dated(today, first, indexIn(MONTHS, monthWord) + 1, second);
  } else if (second !== undefined && more.length === 0) {
    days =
      first > 31
        ? dated(today, third ?? NaN, second, first)
        : [...dated(today, first, second, third), ...dated(today, second, first, third)];
  }
  return [...new Set(days)].filter((day) => weekday < 0 || weekdayOf(day) === weekday);
}

/** Reads a date or a weekday. Of two readings, as of 3/4, one that is too far off is set aside; else both are refused. */
export function parseDue(text: string, today: number): number {
  const all = readings(text, today).sort((one, other) => one - other);
  const [day, other] = all.filter((each) => each >= today && each <= today + LIMITS.days);
  const quoted = clip(text.trim(), 40);
  if (day !== undefined && other !== undefined)
    throw new Mistake('due-ambiguous', { text: quoted, one: dayText(day), other: dayText(other) });
  if (day !== undefined) return day;
  if (all[0] === undefined)
    throw new Mistake('due-unreadable', { text: quoted, example: dayText(today + 7) });
  throw new Mistake('due-out-of-range', { text: quoted, date: dayText(all[0]), days: LIMITS.days });
}
