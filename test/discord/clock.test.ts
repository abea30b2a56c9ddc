import { expect, test } from 'vitest';
import { DiscordClock } from '../../src/discord/clock.js';

const NOON = Date.UTC(2031, 0, 1, 12);
const DAY = 86_400_000;

function newClock() {
  const timer = { now: 0 };
  return { timer, clock: new DiscordClock(() => timer.now) };
}

test('an interaction is aged against the freshest one seen, whatever the host’s date', () => {
  const { timer, clock } = newClock();
  clock.heard(NOON);
  timer.now = 5000;
  clock.heard(NOON + 1000);
  expect(clock.ageOf(NOON + 1000)).toBeCloseTo(4000, -1);
  clock.heard(NOON + 5200);
  expect(clock.ageOf(NOON + 5200)).toBe(0);
  expect(clock.ageOf(NOON + 1000)).toBe(4200);
});

test('a timer that gains seconds a day does not make fresh interactions look old', () => {
  const { timer, clock } = newClock();
  clock.heard(NOON);
  timer.now = 30 * (DAY + 4000);
  clock.heard(NOON + 30 * DAY);
  expect(clock.ageOf(NOON + 30 * DAY)).toBe(0);
});

test('when Discord takes an answer to an interaction that seemed dead, the clock is put back', () => {
  const { clock } = newClock();
  clock.heard(NOON);
  clock.accepted(NOON - 2000, 50);
  expect(clock.ageOf(NOON - 2000)).toBe(2000);
  clock.accepted(NOON - DAY, 50);
  expect(clock.ageOf(NOON - DAY)).toBe(50);
});

test('the time left allows for a line that stays slow, but not for one slow call', () => {
  const { clock } = newClock();
  clock.heard(NOON);
  for (const ms of [100, 2000]) clock.roundTrip(ms);
  expect(clock.timeLeft(NOON)).toBe(2900);
  for (let call = 0; call < 4; call++) clock.roundTrip(2200);
  expect(clock.timeLeft(NOON)).toBe(1000);
});
