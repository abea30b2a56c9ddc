import type { Location } from './location.js';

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

/** Does some work in a session, and closes it. */
export async function inSession<T>(location: Location, work: (session: Session) => Promise<T>): Promise<T> {
  const session =
    location.provider === 'sqlite'
      ? (await import('./sqlite/session.js')).sqliteSession(location.path)
      : await (await import('./postgres/session.js')).postgresSession(location.url);
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}
