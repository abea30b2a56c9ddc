import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import Database from 'libsql';

/** How Prisma writes a DateTime. Numbers make smaller indexes than text does. */
export const SQLITE_FORMAT = { timestampFormat: 'unixepoch-ms' } as const;

/** How long a query waits for someone else's lock, which leaves time to apologise within Discord's 3 seconds. */
const PATIENCE_MS = 1500;
const CACHED_STATEMENTS = 200;

/** Repeats work for as long as another connection holds the lock that it needs, up to `patienceMs`. */
export async function whenUnlocked<T>(work: () => T | Promise<T>, patienceMs = PATIENCE_MS): Promise<T> {
  const deadline = performance.now() + patienceMs;
  for (let pauseMs = 1; ; pauseMs = Math.min(2 * pauseMs, 50)) {
    try {
      return await work();
    } catch (error) {
      if (!isLocked(error) || performance.now() > deadline) throw error;
      await sleep(pauseMs * (0.5 + Math.random()));
    }
  }
}

/** libsql says that the database is locked, and Prisma's adapter renames that to a socket timeout. */
const isLocked = (error: unknown): boolean =>
  error instanceof Error && /database is locked|SocketTimeout/.test(error.message);

interface Prepared {
  readonly statement: Database.Statement;
  readonly writes: boolean;
  readonly columns: string[];
  readonly columnTypes: string[];
}

/**
 * The connection under Prisma's adapter, in place of @libsql/client's.
 *
 * libsql does not reset a statement that meets a lock. Such a statement keeps a transaction open, so later writes
 * on its connection report success and are never committed. Here a write takes the lock before its statement runs,
 * and any unforeseen failure gets a fresh connection. Statements are also prepared once, and not for every query.
 */
class Connection {
  private database: Database.Database | undefined;
  private readonly prepared = new Map<string, Prepared>();

  constructor(private readonly path: string) {}

  execute({ sql, args }: { sql: string; args: unknown[] }): object {
    const database = this.open();
    const { statement, writes, columns, columnTypes } = this.prepare(database, sql);
    const values = args.map((value) => (typeof value === 'boolean' ? Number(value) : value));
    if (writes) database.exec('BEGIN IMMEDIATE');
    try {
      const rows = columns.length > 0 ? statement.all(values) : [];
      const rowsAffected = columns.length > 0 ? 0 : statement.run(values).changes;
      if (writes) database.exec('COMMIT');
      return { columns, columnTypes, rows, rowsAffected };
    } catch (error) {
      if (database.inTransaction) database.exec('ROLLBACK');
      if (!String(error).includes('constraint failed')) this.close();
      throw error;
    }
  }

  close(): void {
    this.prepared.clear();
    this.database?.close();
    this.database = undefined;
  }

  private open(): Database.Database {
    if (!this.database) {
      // The busy timeout stays at 0, since libsql would wait on the event loop. `whenUnlocked` waits instead.
      const database = new Database(this.path);
      database.exec('PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
      this.database = database;
    }
    return this.database;
  }

  private prepare(database: Database.Database, sql: string): Prepared {
    const known = this.prepared.get(sql);
    if (known) return known;
    const statement = database.prepare(sql).safeIntegers(true);
    const columns = statement.columns();
    if (columns.length > 0) statement.raw(true);
    const prepared = {
      statement,
      writes: /^\s*(INSERT|UPDATE|DELETE)/.test(sql),
      columns: columns.map((column) => column.name),
      columnTypes: columns.map((column) => column.type ?? ''),
    };
    if (this.prepared.size >= CACHED_STATEMENTS) this.prepared.clear();
    this.prepared.set(sql, prepared);
    return prepared;
  }
}

type Client = ReturnType<PrismaLibSql['createClient']>;

/** Prisma's libsql adapter, on our connection and patient with locks. It runs single statements only. */
export class SqliteAdapter extends PrismaLibSql {
  constructor(path: string) {
    super({ url: path }, SQLITE_FORMAT);
  }

  override createClient({ url }: { url: string }): Client {
    // Outside transactions, the adapter calls only `execute` and `close`.
    return new Connection(url) as unknown as Client;
  }

  override async connect(): ReturnType<PrismaLibSql['connect']> {
    const adapter = await super.connect();
    // The adapter runs one query at a time, so the waiting is done out here, where it holds up no other.
    const queryRaw = adapter.queryRaw.bind(adapter);
    const executeRaw = adapter.executeRaw.bind(adapter);
    adapter.queryRaw = (query) => whenUnlocked(() => queryRaw(query));
    adapter.executeRaw = (query) => whenUnlocked(() => executeRaw(query));
    return adapter;
  }
}
