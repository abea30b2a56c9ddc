import { expect, onTestFinished, test, vi } from 'vitest';
import { Gate, PLACES } from '../../src/discord/gate.js';

/** A gate on a clock that the test moves, and handlers that each keep their place for `ms`. */
function newGate(quickestRoundTrip = 0) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const gate = new Gate({ quickestRoundTrip });
  const served = [];
  const dropped = [];
  async function arrive(name, ms: number) {
    const made = performance.now();
    const age = () => performance.now() - made;
    const leave = await gate.enter(age);
    if (!leave) return dropped.push({ name, age: age() });
    served.push({ name, age: age() });
    setTimeout(leave, ms);
  }
  return { arrive, served, dropped };
}

test('a burst that can be served in time is served whole, in order', async () => {
  const { arrive, served } = newGate();
  const names = [...Array(5 * PLACES).keys()];
  for (const name of names) void arrive(name, 100);
  await vi.advanceTimersByTimeAsync(50);
  expect(served).toHaveLength(PLACES);
  await vi.advanceTimersByTimeAsync(500);
  expect(served.map(({ name }) => name)).toEqual(names);
});

test('at three times capacity, a third are served while young, and the rest expire unserved', async () => {
  const { arrive, served, dropped } = newGate();
  for (let tick = 0; tick < 50; tick++) {
    for (let each = 0; each < 3 * PLACES; each++) void arrive(tick, 100);
    await vi.advanceTimersByTimeAsync(100);
  }
  expect(served.length).toBeGreaterThanOrEqual(50 * PLACES);
  expect(Math.max(...served.map(({ age }) => age))).toBeLessThan(1000);
  await vi.advanceTimersByTimeAsync(3100);
  expect(served.length + dropped.length).toBe(150 * PLACES);
  expect(Math.min(...dropped.map(({ age }) => age))).toBeGreaterThan(3000);
});

test('handlers that wait for long do not keep others out', async () => {
  const { arrive, served } = newGate();
  for (let each = 0; each < PLACES; each++) void arrive('job', 60_000);
  void arrive('move', 1);
  await vi.advanceTimersByTimeAsync(600);
  expect(served.at(-1).name).toBe('move');
});

test('of many that seem dead on arrival, one is let in to test the clock', async () => {
  const gate = new Gate({ quickestRoundTrip: 0 });
  const places = await Promise.all([1, 2, 3].map(() => gate.enter(() => 3_600_000)));
  expect(places.map(Boolean)).toEqual([true, false, false]);
});

test('a distant Discord does not hold the bot to a few answers a second', async () => {
  const { arrive, served } = newGate(200);
  for (let each = 0; each < 1500; each++) void arrive(each, 200);
  await vi.advanceTimersByTimeAsync(1000);
  expect(served).toHaveLength(1500);
});
