import { expect, test } from 'vitest';
import { parseDue } from '../../../../src/classroom/challenges/rules/due-date.js';
import { dayText } from '../../../../src/games/rules/calendar.js';

/** A Wednesday. */
const TODAY = Date.UTC(2026, 11, 23) / 86_400_000;

test.each([
  ['today', '2026-12-23'],
  ['Tomorrow', '2026-12-24'],
  ['Friday', '2026-12-25'],
  ['this fri', '2026-12-25'],
  ['tues', '2026-12-29'],
  ['next Monday', '2026-12-28'],
  ['next Wednesday', '2026-12-30'],
  ['2027-01-15', '2027-01-15'],
  ['2027/2/3', '2027-02-03'],
  ['15 January', '2027-01-15'],
  ['Jan 15th, 2027', '2027-01-15'],
  ['Friday the 15th of January', '2027-01-15'],
  ['15/1', '2027-01-15'],
  ['1/15/27', '2027-01-15'],
  ['15.01.2027', '2027-01-15'],
  ['2/2', '2027-02-02'],
  ['8/1', '2027-01-08'],
])('“%s” is %s', (text, date) => {
  expect(dayText(parseDue(text, TODAY))).toBe(date);
});

test.each([
  ['Wednesday', '2026-12-23 or 2026-12-30'],
  ['next Friday', '2026-12-25 or 2027-01-01'],
  ['2/3', '2027-02-03 or 2027-03-02'],
  ['2026-12-22', 'between today and'],
  ['1 December', 'as 2027-12-01'],
  ['Monday 15 January', 'cannot read'],
  ['30 February', 'cannot read'],
  ['Friday 5pm', 'cannot read'],
  ['15 January 9', 'as 2009-01-15'],
  ['2027-01-15 09:00', 'cannot read'],
  ['soon', 'cannot read'],
  ['7', 'cannot read'],
  ['', 'cannot read'],
])('“%s” is refused: %s', (text, why) => {
  expect(() => parseDue(text, TODAY)).toThrow(why);
});
