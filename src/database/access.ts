// The ways into a database. The folders `sqlite` and `postgres` each provide both.
import type { Sql } from '@prisma/client/runtime/client';
import type { Prisma, PrismaClient } from './generated/sqlite/client.js';

type SingleStatements =
  'findFirst' | 'findMany' | 'count' | 'groupBy' | 'aggregate' | 'create' | 'updateMany' | 'deleteMany';

/**
 * The part of Prisma's client that opens no transaction, since on libsql each one would leave a connection open.
 * Both generated clients come from one schema, so one type serves for either.
 */
export type Client = Pick<PrismaClient, '$queryRaw' | '$executeRaw'> & {
  readonly [Model in Uncapitalize<Prisma.ModelName>]: Pick<PrismaClient[Model], SingleStatements>;
};

/**
 * Runs SQL on the same connections as `client`, but without Prisma's own work, which is a quarter of a move's cost.
 * Values come back as each database has them: from SQLite, times and booleans are numbers.
 */
export interface Direct {
  readonly rows: <Row>(statement: Sql) => Promise<Row[]>;
  /** Runs a write, and says how many rows it changed. */
  readonly write: (statement: Sql) => Promise<number>;
  /**
   * Commits several writes, all or none, and says how many rows each changed. Those about one `subject` take turns
   * across all processes, so a condition in them, such as a limit, still holds when they commit.
   */
  readonly together: (subject: string, statements: readonly Sql[]) => Promise<number[]>;
}

/** The clients for one database. */
export interface Clients {
  /** For moves and all other short statements. It soon gives up on a lock. */
  readonly client: Client;
  /** For the few statements that every move runs, and for writes that belong together. */
  readonly direct: Direct;
  /** For reads that may take long, such as a ranking. They wait for each other, and no move waits for them. */
  readonly reports: Client;
  /** Clears what deleted rows have left in the database's files, where that is Labmate's to do. It reads them all. */
  readonly wipe: () => Promise<void>;
  readonly close: () => Promise<void>;
}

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
