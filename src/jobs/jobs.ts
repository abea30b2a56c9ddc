import { Mistake } from '../language/mistake.js';
import { type Depth, type TaskInput, Lane, type TaskOutput } from './lane.js';
import type { Progress } from './protocol.js';
import { Shares } from './shares.js';

/** The large files of all jobs that are waiting or running may take this much memory for each worker. */
const BYTES_PER_WORKER = 80 * 2 ** 20;

/** Files of up to this size are tried in the small lane first. */
const SMALL_BYTES = 256 * 2 ** 10;

/** Someone's work on files. */
export interface FileJob<In> {
  readonly userId: string;
  /** The size of the files that `load` will fetch. */
  readonly bytes: number;
  /** Fetches the task's input. It is called only if there is room for the job. */
  readonly load: () => Promise<In>;
  readonly progress: Progress;
}

/** The jobs that one person can ask for. */
export interface PersonalJobs<FileTasks, QuickTasks> extends Pick<Jobs<FileTasks, QuickTasks>, 'file'> {
  /** Runs a task that needs about a second at most. */
  quick<Name extends keyof QuickTasks & string>(
    name: Name,
    input: TaskInput<QuickTasks[Name]>,
  ): Promise<TaskOutput<QuickTasks[Name]>>;
}

/** The work that must stay off the event loop, in lanes so that neither a hint nor a small file waits behind a proteome. */
export class Jobs<FileTasks, QuickTasks> {
  readonly #lanes: { files: Lane<FileTasks>; small: Lane<FileTasks>; quick: Lane<QuickTasks> };
  readonly #shares = new Shares();
  /** Those who have a file job. */
  readonly #people = new Set<string>();
  #spareBytes: number;

  /** `modules` are the paths of the built modules whose exports are the tasks. */
  constructor(workers: number, modules: { readonly file: string; readonly quick: string }) {
    this.#spareBytes = workers * BYTES_PER_WORKER;
    const forFiles = {
      tasks: modules.file,
      maxWaiting: 200 * workers,
      // Well above what the largest input needs: one large allocation past this would end the whole process.
      heapMiB: 768,
      idleSeconds: 2,
    };
    this.#lanes = {
      files: new Lane({ ...forFiles, workers, seconds: 60, background: true }),
      small: new Lane({ ...forFiles, workers: 1, seconds: 5 }),
      quick: new Lane({
        tasks: modules.quick,
        // One person holds one worker at most, so a second is always there for the others.
        workers: Math.max(2, workers),
        maxWaiting: 300 * workers,
        seconds: 15,
        heapMiB: 192,
        idleSeconds: 10,
      }),
    };
  }

  /** How many jobs are running and waiting in each lane. */
  get depth(): Record<string, Depth> {
    return Object.fromEntries(Object.entries(this.#lanes).map(([name, lane]) => [name, lane.depth]));
  }

  /** The jobs as one person has them, with a fair share of the workers. */
  of(userId: string): PersonalJobs<FileTasks, QuickTasks> {
    return {
      quick: (name, input) => this.#shares.run(userId, () => this.#lanes.quick.run(name, input)),
      file: (name, job) => this.file(name, job),
    };
  }

  /** Runs a task on files. Each person has one such job at a time. */
  async file<Name extends keyof FileTasks & string>(
    name: Name,
    { userId, bytes, load, progress }: FileJob<TaskInput<FileTasks[Name]>>,
  ): Promise<TaskOutput<FileTasks[Name]>> {
    if (this.#people.has(userId)) throw new Mistake('job-one-at-a-time');
    const small = bytes <= SMALL_BYTES;
    // Large files must not use up the room for small ones, which the length of their queue bounds.
    const claimed = small ? 0 : bytes;
    if (claimed > this.#spareBytes) throw new Mistake('job-queue-full');
    this.#people.add(userId);
    this.#spareBytes -= claimed;
    try {
      const input = await load();
      const runIn = (lane: Lane<FileTasks>): Promise<TaskOutput<FileTasks[Name]>> =>
        lane.run(name, input, progress);
      if (!small) return await runIn(this.#lanes.files);
      return await runIn(this.#lanes.small).catch((error: unknown) => {
        // A small file can still be a long job. It then starts again among the long ones.
        if (error instanceof Mistake && error.code === 'job-out-of-time') return runIn(this.#lanes.files);
        throw error;
      });
    } finally {
      this.#people.delete(userId);
      this.#spareBytes += claimed;
    }
  }

  /** Tells the long jobs that are waiting that their turn will not come. */
  turnAway(): void {
    this.#lanes.files.turnAway();
  }

  /** Stops every job, and ends the threads. */
  async close(): Promise<void> {
    const lanes = Object.values(this.#lanes);
    for (const lane of lanes) lane.abort();
    await Promise.all(lanes.map((lane) => lane.close()));
  }
}
