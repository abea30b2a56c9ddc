import { pathToFileURL } from 'node:url';
import { MessageChannel } from 'node:worker_threads';
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import { packageFile } from '../assets.js';
import { Mistake } from '../language/mistake.js';
import { phrase } from '../language/phrase.js';
import type { Order, TaskResult, Progress, Task } from './protocol.js';

/** Discord takes an answer for 15 minutes, which must also cover the job itself and its upload. */
const LONGEST_WAIT_MS = 8 * 60_000;

/** What a task takes. */
export type TaskInput<T> = T extends Task ? Parameters<T>[0] : never;
/** What a task gives. */
export type TaskOutput<T> = T extends Task ? Awaited<ReturnType<T>> : never;

/** How a lane is sized. */
export interface LaneSettings {
  /** The path of the built module whose exports are the tasks. */
  readonly tasks: string;
  readonly workers: number;
  /** How many jobs may wait for a worker before more are turned away. */
  readonly maxWaiting: number;
  /** How long a job may run, not counting its wait. */
  readonly seconds: number;
  /** Covers the JavaScript heap only. Tasks bound their buffers by the limits on their input. */
  readonly heapMiB: number;
  /** How long an idle worker lives. Ending it is the only way to give back all of its memory. */
  readonly idleSeconds: number;
  /** Whether its workers give way to other work when the cores are busy. */
  readonly background?: boolean;
}

/** How busy a lane is. */
export interface Depth {
  readonly running: number;
  readonly waiting: number;
}

/** A queue of jobs and the worker threads that run them. Threads start when needed. */
export class Lane<Tasks> {
  readonly #settings: LaneSettings;
  readonly #pool: Piscina<Order, TaskResult>;
  /** Jobs wait here and not in the pool, whose own queue would stall when its only worker died. */
  readonly #turns: LimitFunction;
  /** What stops each job that is in the pool, the newest last. */
  readonly #stops = new Set<AbortController>();
  #turningAway = false;

  constructor(settings: LaneSettings) {
    this.#settings = settings;
    this.#turns = pLimit(settings.workers);
    this.#pool = new Piscina({
      filename: pathToFileURL(packageFile('dist/src/jobs/worker.js')).href,
      minThreads: 0,
      maxThreads: settings.workers,
      idleTimeout: settings.idleSeconds * 1000,
      resourceLimits: { maxOldGenerationSizeMb: settings.heapMiB, maxYoungGenerationSizeMb: 16 },
      // Elsewhere than on Linux, this would lower the whole process and not the one thread.
      niceIncrement: settings.background && process.platform === 'linux' ? 10 : 0,
      atomics: 'disabled',
      recordTiming: false,
    });
    // A worker that fails between jobs has failed nobody, and the next job starts another.
    this.#pool.on('error', () => {});
    // The pool never notices a thread that dies as it starts, and would keep the job that it was meant for.
    this.#pool.on('workerDestroy', () =>
      queueMicrotask(() => {
        if (this.#pool.queueSize > 0) [...this.#stops].at(-1)?.abort(new Error('A worker could not start.'));
      }),
    );
  }

  get depth(): Depth {
    return { running: this.#turns.activeCount, waiting: this.#turns.pendingCount };
  }

  /** Runs a task when its turn comes. A full queue, and too much time or memory, are each a `Mistake`. */
  async run<Name extends keyof Tasks & string>(
    name: Name,
    input: TaskInput<Tasks[Name]>,
    progress: Progress = () => {},
  ): Promise<TaskOutput<Tasks[Name]>> {
    const began = performance.now();
    const { running, waiting } = this.depth;
    if (running === this.#turns.concurrency) {
      if (waiting >= this.#settings.maxWaiting) throw new Mistake('job-queue-full');
      progress(phrase('job-waiting', { ahead: waiting + 1 }));
    }
    const outcome = await this.#turns(() => {
      if (this.#turningAway) throw new Mistake('bot-restarting');
      if (performance.now() - began > LONGEST_WAIT_MS) throw new Mistake('job-queue-full');
      return this.#start(name, input, progress);
    });
    if ('mistake' in outcome) throw new Mistake(outcome.mistake);
    return outcome.value as TaskOutput<Tasks[Name]>;
  }

  /** Refuses the jobs that are waiting, and any that come later. */
  turnAway(): void {
    this.#turningAway = true;
    this.#turns.concurrency = Infinity;
  }

  /** Also stops the jobs that are running. */
  abort(): void {
    this.turnAway();
    for (const stop of this.#stops) stop.abort(new Mistake('bot-restarting'));
  }

  /** Lets the jobs already taken finish, then ends the threads. */
  async close(): Promise<void> {
    this.#turns.concurrency = 1;
    await this.#turns(() => this.#pool.destroy());
  }

  async #start(name: string, input: unknown, progress: Progress): Promise<TaskResult> {
    const { tasks, seconds, heapMiB } = this.#settings;
    const { port1: reports, port2: progressPort } = new MessageChannel();
    reports.on('message', progress);
    const stop = new AbortController();
    const { signal } = stop;
    const timer = setTimeout(() => stop.abort(new Mistake('job-out-of-time', { seconds })), seconds * 1000);
    this.#stops.add(stop);
    try {
      const order = { tasks: pathToFileURL(tasks).href, name, input, progressPort };
      return await this.#pool.run(order, { signal, transferList: [progressPort] });
    } catch (error) {
      signal.throwIfAborted();
      const outOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      throw outOfMemory ? new Mistake('job-out-of-memory', { bytes: heapMiB * 2 ** 20 }) : error;
    } finally {
      clearTimeout(timer);
      this.#stops.delete(stop);
      reports.off('message', progress).close();
    }
  }
}
