import Database from 'libsql';

const CACHED_STATEMENTS = 200;
/** With this many writes waiting, a commit waits for no more. */
const MOST_WRITES = 32;

interface Query {
  readonly sql: string;
  readonly args: readonly unknown[];
}

interface Prepared {
  readonly statement: Database.Statement;
  readonly columns: string[];
  readonly columnTypes: string[];
}

/** A write that waits for the next commit. */
interface Write {
  readonly query: Query;
  readonly resolve: (result: object) => void;
  readonly reject: (error: unknown) => void;
}

/** A constraint undoes its own statement, and leaves the transaction sound. */
const brokeConstraint = (error: unknown): boolean => String(error).includes('constraint failed');

/**
 * The connection under Prisma's adapter, in place of @libsql/client's.
 *
 * libsql does not reset a statement that meets a lock. Such a statement keeps a transaction open, so later writes
 * on its connection report success and are never committed. Here the lock is taken before any write runs, and an
 * unforeseen failure gets a fresh connection.
 *
 * Writes that arrive together share a commit, and so one wait for the disk. They run with no
 * pause between them, so no read sees them early, and none is reported done before all are safe.
 */
export class SqliteConnection {
  private database: Database.Database | undefined;
  private readonly prepared = new Map<string, Prepared>();
  private readonly waiting: Write[] = [];

  constructor(private readonly path: string) {}

  execute(query: Query): object | Promise<object> {
    if (!/^\s*(INSERT|UPDATE|DELETE)/.test(query.sql)) return this.guarded(() => this.run(query));
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ query, resolve, reject }) === 1) this.gather();
    });
  }

  /** Empties the write-ahead log if nobody else is using it, so that the main file alone holds everything. */
  close(): void {
    try {
      this.database?.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } finally {
      this.discard();
    }
  }

  private discard(): void {
    // libsql really closes only when its statements are garbage collected, so the lock is given up first.
    if (this.database?.inTransaction) this.database.exec('ROLLBACK');
    this.prepared.clear();
    this.database?.close();
    this.database = undefined;
  }

  /** Commits after the first turn of the event loop that brings no more writes. */
  private gather(seen = 0): void {
    const { length } = this.waiting;
    if (length === seen || length >= MOST_WRITES) this.commit();
    else setImmediate(() => this.gather(length));
  }

  private commit(): void {
    const writes = this.waiting.splice(0);
    try {
      // A lock that is refused here has touched no statement, so the connection stays.
      this.open().exec('BEGIN IMMEDIATE');
      const reports = this.guarded(() => {
        const reports = writes.map((write) => this.attempt(write));
        this.open().exec('COMMIT');
        return reports;
      });
      for (const report of reports) report();
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
  }

  /** Runs a write, and gives the function that reports how it went. */
  private attempt({ query, resolve, reject }: Write): () => void {
    try {
      const result = this.run(query);
      return () => resolve(result);
    } catch (error) {
      if (!brokeConstraint(error)) throw error;
      return () => reject(error);
    }
  }

  private guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.discard();
      throw error;
    }
  }

  private run({ sql, args }: Query): object {
    const { statement, columns, columnTypes } = this.prepare(sql);
    const values = args.map((value) => (typeof value === 'boolean' ? Number(value) : value));
    return columns.length > 0
      ? { columns, columnTypes, rows: statement.all(values), rowsAffected: 0 }
      : { columns, columnTypes, rows: [], rowsAffected: statement.run(values).changes };
  }

  private open(): Database.Database {
    if (!this.database) {
      // The busy timeout stays at 0, since libsql would wait on the event loop. `whenUnlocked` waits instead.
      const database = new Database(this.path);
      database.exec('PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 4000');
      this.database = database;
    }
    return this.database;
  }

  private prepare(sql: string): Prepared {
    const known = this.prepared.get(sql);
    if (known) return known;
    const statement = this.open().prepare(sql).safeIntegers(true);
    const columns = statement.columns();
    if (columns.length > 0) statement.raw(true);
    const prepared = {
      statement,
      columns: columns.map((column) => column.name),
      columnTypes: columns.map((column) => column.type ?? ''),
    };
    if (this.prepared.size >= CACHED_STATEMENTS) this.prepared.clear();
    this.prepared.set(sql, prepared);
    return prepared;
  }
}
