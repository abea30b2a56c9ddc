import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
// Node unloads an addon with the last thread that uses it, which libsql's own threads do not survive.
import 'libsql';
import { packageFile } from '../../assets.js';
import {
  type SqliteAnswer,
  isLocked,
  type SqliteRequest,
  type SqliteResult,
  type Statement,
} from './messages.js';

interface Waiter {
  readonly resolve: (results: SqliteResult[]) => void;
  readonly reject: (error: Error) => void;
}

/** A connection to a SQLite file, in a thread that starts when first needed. The event loop never waits for it. */
export class SqliteThread {
  private worker: Worker | undefined;
  private readonly waiters = new Map<number, Waiter>();
  private readonly outbox: SqliteRequest[] = [];
  private lastId = 0;
  private isClosed = false;
  private idleTimer: NodeJS.Timeout | undefined;
  /** The end of the latest thread that was idle for too long. */
  private retired: Promise<unknown> | undefined;

  constructor(
    private readonly path: string,
    /** How long a statement is tried again while another connection holds the lock that it needs. */
    private readonly patienceMs: number,
    /** How long an idle thread lives, if not for ever. Each takes 10 MB. */
    private readonly idleMs?: number,
  ) {}

  async run(kind: SqliteRequest['kind'], sql: string, args: readonly unknown[] = []): Promise<SqliteResult> {
    return (await this.runAll(kind, [{ sql, args }]))[0] as SqliteResult;
  }

  async runAll(kind: SqliteRequest['kind'], statements: readonly Statement[]): Promise<SqliteResult[]> {
    const deadline = performance.now() + this.patienceMs;
    for (let pauseMs = 1; ; pauseMs = Math.min(2 * pauseMs, 50)) {
      try {
        return await this.send({ id: ++this.lastId, kind, statements });
      } catch (error) {
        if (!isLocked(error) || performance.now() > deadline) throw error;
        await sleep(pauseMs * (0.5 + Math.random()));
      }
    }
  }

  /**
   * Ends the thread, which undoes whatever is not committed. libsql's own `close` waits for the garbage collector.
   * The last connection to close leaves everything in the main file.
   */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.idleTimer);
    this.worker?.ref();
    await Promise.all([this.retired, this.worker?.terminate()]);
  }

  /** Ends an idle thread. A request that comes meanwhile starts another, and does not fail with this one. */
  private retire(): void {
    this.worker?.removeAllListeners('exit').ref();
    this.retired = this.worker?.terminate();
    this.worker = undefined;
  }

  private send(request: SqliteRequest): Promise<SqliteResult[]> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) throw new Error('the connection was closed');
      clearTimeout(this.idleTimer);
      this.waiters.set(request.id, { resolve, reject });
      // The requests of one turn of the event loop travel together.
      if (this.outbox.push(request) === 1) setImmediate(() => this.post());
    });
  }

  private post(): void {
    // Those that were failed with an earlier thread must not run after all.
    const requests = this.outbox.splice(0).filter(({ id }) => this.waiters.has(id));
    if (requests.length === 0) return;
    this.worker ??= this.start();
    this.worker.ref();
    this.worker.postMessage(requests);
  }

  private start(): Worker {
    let cause = new Error('the connection was closed');
    // It takes none of the process's flags, whether from the command line or from NODE_OPTIONS.
    return new Worker(packageFile('dist/src/database/sqlite/worker.js'), {
      workerData: this.path,
      execArgv: [],
      env: {},
    })
      .on('message', (answers: SqliteAnswer[]) => this.settle(answers))
      .on('error', (error) => (cause = error))
      .on('exit', () => {
        this.worker = undefined;
        for (const { reject } of this.waiters.values()) reject(cause);
        this.waiters.clear();
      });
  }

  private settle(answers: readonly SqliteAnswer[]): void {
    for (const answer of answers) {
      const waiter = this.waiters.get(answer.id);
      this.waiters.delete(answer.id);
      if ('results' in answer) waiter?.resolve(answer.results);
      else waiter?.reject(Object.assign(new Error(), answer.failure));
    }
    if (this.waiters.size > 0) return;
    // An idle connection does not keep the process alive.
    this.worker?.unref();
    if (this.idleMs) this.idleTimer = setTimeout(() => this.retire(), this.idleMs).unref();
  }
}
