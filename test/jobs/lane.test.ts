import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { english } from '../../src/language/say.js';
import { Mistake } from '../../src/language/mistake.js';
import { Lane } from '../../src/jobs/lane.js';

function newLane(settings = {}) {
  const tasks = fileURLToPath(new URL('tasks.js', import.meta.url));
  const lane = new Lane({
    tasks,
    workers: 1,
    maxWaiting: 2,
    seconds: 30,
    heapMiB: 32,
    idleSeconds: 30,
    ...settings,
  });
  onTestFinished(() => lane.close());
  return lane;
}

function newGate() {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const open = () => Atomics.store(gate, 0, 1) && Atomics.notify(gate, 0);
  return { gate, open };
}

test('a mistake in a worker arrives as a mistake, and a bug does not', async () => {
  const lane = newLane();
  await expect(lane.run('refuse', 4)).rejects.toStrictEqual(new Mistake('job-out-of-time', { seconds: 4 }));
  await expect(lane.run('fail')).rejects.toBeInstanceOf(TypeError);
});

test.for([
  ['dies', 'die', {}, /exited/],
  ['runs too long', 'spin', { seconds: 2 }, /limit of 2 seconds/],
  ['runs out of memory', 'hoard', {}, /limit of 32 MiB of memory/],
])('a worker that %s fails its own job and not the one waiting', async ([, task, settings, message]) => {
  const lane = newLane(settings);
  const [failing, next] = [lane.run(task), lane.run('double', 21)];
  await expect(failing).rejects.toThrow(message);
  expect(await next).toBe(42);
});

test('jobs report progress, wait their turn, and are turned away when the queue is full', async () => {
  const lane = newLane();
  const { gate, open } = newGate();
  const heard = [];
  const listen = (line) => heard.push(line === 'started' ? line : english(line));
  const jobs = [lane.run('wait', gate, listen), lane.run('double', 1, listen), lane.run('double', 2, listen)];
  await expect(lane.run('double', 3)).rejects.toThrow(/too busy/);
  await vi.waitUntil(() => heard.length === 3, 20_000);
  expect(heard).toEqual([
    'Waiting for 1 request ahead of yours.',
    'Waiting for 2 requests ahead of yours.',
    'started',
  ]);
  expect(lane.depth).toEqual({ running: 1, waiting: 2 });
  open();
  expect(await Promise.all(jobs)).toEqual(['done', 2, 4]);
});

test('an idle worker ends, and the next job gets a new one', async () => {
  const lane = newLane({ idleSeconds: 0.01 });
  const first = await lane.run('thread');
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect(await lane.run('thread')).not.toBe(first);
});

test('closing lets the jobs already taken finish', async () => {
  const lane = newLane({ workers: 2 });
  const jobs = [1, 2, 3].map((value) => lane.run('double', value));
  await lane.close();
  expect(await Promise.all(jobs)).toEqual([2, 4, 6]);
});

test('turning away refuses the waiting jobs at once, and aborting stops the running one too', async () => {
  const lane = newLane();
  const [running, waiting] = [lane.run('spin'), lane.run('double', 1)];
  await vi.waitUntil(() => lane.depth.waiting === 1);
  lane.turnAway();
  await expect(waiting).rejects.toMatchObject({ code: 'bot-restarting' });
  expect(lane.depth.running).toBe(1);
  lane.abort();
  await expect(running).rejects.toMatchObject({ code: 'bot-restarting' });
});
