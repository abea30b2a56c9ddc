import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Location } from './location.js';

/** How long to wait for another process's migration or backup. */
const PATIENCE_MS = 10 * 60_000;
/** Any number that no other program uses for a lock in this database. */
const MIGRATION_LOCK = 0x4c61626d;

/** A plain connection of its own, for the work that Prisma's client cannot do. */
export interface Session {
  /** Runs any number of statements. */
  readonly run: (sql: string) => Promise<void>;
  readonly rows: <Row>(sql: string) => Promise<Row[]>;
  /** Begins a transaction, once no other process has one open that began this way. */
  readonly begin: () => Promise<void>;
  /** Ends the session, which undoes whatever is not committed. */
  readonly close: () => Promise<void>;
}

/** Text as an SQL literal, for either database. */
export const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`;

async function sqliteSession(path: string): Promise<Session> {
  const { default: Database } = await import('libsql');
  const { whenUnlocked } = await import('./sqlite.js');
  mkdirSync(dirname(path), { recursive: true });
  const database = new Database(path);
  const run = (sql: string): Promise<void> => whenUnlocked(() => void database.exec(sql), PATIENCE_MS);
  return {
    run,
    rows: <Row>(sql: string) => whenUnlocked(() => database.prepare(sql).all() as Row[], PATIENCE_MS),
    begin: () => run('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN IMMEDIATE'),
    async close() {
      // libsql really closes only when its statements are garbage collected, so the lock is given up first.
      if (database.inTransaction) await run('ROLLBACK');
      database.close();
    },
  };
}

async function postgresSession(url: string): Promise<Session> {
  const { Client } = await import('pg');
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A lost connection also fails the query in progress, which is where it is reported.
  client.on('error', () => undefined);
  await client.connect();
  const run = async (sql: string): Promise<void> => void (await client.query(sql));
  return {
    run,
    rows: async <Row>(sql: string) => (await client.query(sql)).rows as Row[],
    begin: () => run(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`),
    close: () => client.end(),
  };
}

/** Does some work in a session, and closes it. */
export async function inSession<T>(location: Location, work: (session: Session) => Promise<T>): Promise<T> {
  const session = await (location.provider === 'sqlite'
    ? sqliteSession(location.path)
    : postgresSession(location.url));
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}
