import { packageFile } from '../assets.js';
import { Mistake } from '../core/mistake.js';
import type * as fileTasks from './file-tasks.js';
import { type Depth, type Input, Lane, type Output } from './lane.js';
import type { Progress } from './protocol.js';
import type * as quickTasks from './quick-tasks.js';

type FileTasks = typeof fileTasks;
type QuickTasks = typeof quickTasks;

/** The files of all jobs that are waiting or running may take this much memory for each worker. */
const BYTES_PER_WORKER = 80 * 2 ** 20;

/** Someone's work on files. */
export interface FileJob<In> {
  readonly userId: string;
  /** The size of the files that `load` will fetch. */
  readonly bytes: number;
  /** Fetches the task's input. It is called only if there is room for the job. */
  readonly load: () => Promise<In>;
  readonly progress: Progress;
}

/** The work that must stay off the event loop, in two lanes so that a hint never waits behind a proteome. */
export class Jobs {
  readonly #files: Lane<FileTasks>;
  readonly #quick: Lane<QuickTasks>;
  readonly #people = new Set<string>();
  #spareBytes: number;

  constructor(workers: number) {
    this.#spareBytes = workers * BYTES_PER_WORKER;
    this.#files = new Lane({
      tasks: packageFile('dist/src/jobs/file-tasks.js'),
      workers,
      // Ten jobs of a minute each end well before Discord stops taking an answer, after fifteen.
      maxWaiting: 10 * workers,
      seconds: 60,
      // Well above what the largest input needs: one large allocation past this would end the whole process.
      heapMiB: 768,
      idleSeconds: 2,
      background: true,
    });
    this.#quick = new Lane({
      tasks: packageFile('dist/src/jobs/quick-tasks.js'),
      workers,
      maxWaiting: 100 * workers,
      seconds: 15,
      heapMiB: 192,
      idleSeconds: 60,
    });
  }

  /** How many jobs are running and waiting in each lane. */
  get depth(): Record<'files' | 'quick', Depth> {
    return { files: this.#files.depth, quick: this.#quick.depth };
  }

  /** Runs an export of quick-tasks.ts. */
  quick<Name extends keyof QuickTasks>(
    name: Name,
    input: Input<QuickTasks[Name]>,
  ): Promise<Output<QuickTasks[Name]>> {
    return this.#quick.run(name, input);
  }

  /** Runs an export of file-tasks.ts. Each person has one such job at a time. */
  async file<Name extends keyof FileTasks>(
    name: Name,
    { userId, bytes, load, progress }: FileJob<Input<FileTasks[Name]>>,
  ): Promise<Output<FileTasks[Name]>> {
    if (this.#people.has(userId)) throw new Mistake('job-one-at-a-time');
    if (bytes > this.#spareBytes) throw new Mistake('job-queue-full');
    this.#people.add(userId);
    this.#spareBytes -= bytes;
    try {
      return await this.#files.run(name, await load(), progress);
    } finally {
      this.#people.delete(userId);
      this.#spareBytes += bytes;
    }
  }

  /** Lets the jobs already taken finish, then ends the threads. */
  async close(): Promise<void> {
    await Promise.all([this.#files.close(), this.#quick.close()]);
  }
}
