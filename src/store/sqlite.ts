import { setTimeout as sleep } from 'node:timers/promises';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { SqliteConnection } from './sqlite-connection.js';

/** How long a query waits for someone else's lock, which leaves time to apologise within Discord's 3 seconds. */
const PATIENCE_MS = 1500;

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

type Client = ReturnType<PrismaLibSql['createClient']>;

/** Prisma's libsql adapter, on our connection and patient with locks. It runs single statements only. */
export class SqliteAdapter extends PrismaLibSql {
  private readonly connection: SqliteConnection;

  constructor(path: string) {
    // Times as numbers make smaller indexes than text does.
    super({ url: path }, { timestampFormat: 'unixepoch-ms' });
    this.connection = new SqliteConnection(path);
  }

  override createClient(): Client {
    // Outside transactions, the adapter calls only `execute` and `close`.
    return this.connection as unknown as Client;
  }

  override async connect(): ReturnType<PrismaLibSql['connect']> {
    const adapter = await super.connect();
    // An adapter runs one query at a time. It holds nothing else, so each query gets its own, and none waits.
    adapter.queryRaw = (query) => whenUnlocked(async () => (await super.connect()).queryRaw(query));
    adapter.executeRaw = (query) => whenUnlocked(async () => (await super.connect()).executeRaw(query));
    return adapter;
  }
}
