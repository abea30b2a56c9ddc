import { phrase, type Phrase } from '../../language/phrase.js';
import { dayAt, dayText } from './calendar.js';
import type { Term } from './settings.js';

/** The date of an instant in a server. */
export const dateIn = (timeZone: string, at: number): string => dayText(dayAt(at, timeZone));

/** When a past term ran. */
export const termDates = ({ start, end }: Term, timeZone: string): Phrase =>
  start === 0
    ? phrase('term-first', { end: dateIn(timeZone, end) })
    : phrase('term-later', { start: dateIn(timeZone, start), end: dateIn(timeZone, end) });
