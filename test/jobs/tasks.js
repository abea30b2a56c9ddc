// Tasks that misbehave, for the tests of a lane. Workers run the build, so this takes its `Mistake`.
import process from 'node:process';
import { threadId } from 'node:worker_threads';
import { Mistake } from '../../dist/src/language/mistake.js';

export const double = (value) => 2 * value;
export const thread = () => threadId;
export const die = () => process.exit(1);

export function refuse(seconds) {
  throw new Mistake('job-out-of-time', { seconds });
}

export function fail() {
  throw new TypeError('a bug');
}

/** Blocks until the test stores a 1 in `gate`. */
export function wait(gate, progress) {
  progress('started');
  Atomics.wait(gate, 0, 0);
  return 'done';
}

export function spin() {
  for (;;);
}

export function hoard() {
  for (const kept = []; ;) kept.push(Array(10_000).fill(kept.length));
}
