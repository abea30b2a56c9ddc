import Database from 'libsql';
import { Checkpointer } from './checkpointer.js';
import {
  type SqliteAnswer,
  type SqliteFailure,
  isLocked,
  type SqliteRequest,
  type SqliteResult,
  type Statement,
} from './messages.js';

const CACHED_STATEMENTS = 200;

interface Prepared {
  readonly statement: Database.Statement;
  readonly columns: string[];
  readonly columnTypes: string[];
}

const NOTHING: SqliteResult = { columns: [], columnTypes: [], rows: [], rowsAffected: 0 };

function failure({ id }: SqliteRequest, error: unknown): SqliteAnswer {
  const { message, code, rawCode } = error as SqliteFailure;
  return { id, failure: { message, code, rawCode } };
}

/** A constraint undoes its own statement, and leaves the transaction sound. */
const brokeConstraint = (error: unknown): boolean => String(error).includes('constraint failed');

/**
 * A connection to a SQLite file. It blocks, so it lives in a thread of its own.
 *
 * libsql does not reset a statement that meets a lock. Such a statement keeps a transaction open, so later writes
 * on its connection report success and are never committed. So the lock is taken before any write runs.
 */
export class SqliteConnection {
  private database: Database.Database | undefined;
  private readonly prepared = new Map<string, Prepared>();
  private readonly checkpointer: Checkpointer;

  constructor(private readonly path: string) {
    this.checkpointer = new Checkpointer(path);
  }

  /** Runs a query or a script. */
  answer(request: SqliteRequest): SqliteAnswer {
    try {
      const run = (statement: Statement): SqliteResult =>
        request.kind === 'script' ? this.runScript(statement) : this.run(statement);
      return { id: request.id, results: request.statements.map(run) };
    } catch (error) {
      // Only a query that met a lock spoils the connection. libsql keeps the old one's files open for a while.
      if (request.kind === 'query' && isLocked(error) && !this.database?.inTransaction) this.close();
      return failure(request, error);
    }
  }

  /** Runs writes under one commit, and so one wait for the disk. One that breaks a constraint fails alone. */
  commit(writes: readonly SqliteRequest[]): SqliteAnswer[] {
    try {
      this.open().exec('BEGIN IMMEDIATE');
      const answers = writes.map((write) => this.attempt(write));
      this.open().exec('COMMIT');
      return answers;
    } catch (error) {
      if (this.database?.inTransaction) this.database.exec('ROLLBACK');
      return writes.map((write) => failure(write, error));
    }
  }

  /** Moves the write-ahead log into the main file, if it has grown long. */
  checkpoint(): void {
    if (this.database) this.checkpointer.runIfDue(this.database);
  }

  /** Leaves nothing in the write-ahead log, and says whether that worked. */
  emptyLog(): boolean {
    return this.database !== undefined && this.checkpointer.empty(this.database);
  }

  private close(): void {
    this.prepared.clear();
    this.database?.close();
    this.database = undefined;
  }

  private attempt(write: SqliteRequest): SqliteAnswer {
    const isGroup = write.statements.length > 1;
    if (isGroup) this.open().exec('SAVEPOINT together');
    let answer: SqliteAnswer;
    try {
      answer = { id: write.id, results: write.statements.map((statement) => this.run(statement)) };
    } catch (error) {
      if (!brokeConstraint(error)) throw error;
      if (isGroup) this.open().exec('ROLLBACK TO together');
      answer = failure(write, error);
    }
    if (isGroup) this.open().exec('RELEASE together');
    return answer;
  }

  private runScript({ sql }: Statement): SqliteResult {
    this.open().exec(sql);
    return NOTHING;
  }

  private run({ sql, args }: Statement): SqliteResult {
    const { statement, columns, columnTypes } = this.prepare(sql);
    const values = args.map((value) => (typeof value === 'boolean' ? Number(value) : value));
    return columns.length > 0
      ? { columns, columnTypes, rows: statement.all(values) as unknown[][], rowsAffected: 0 }
      : { columns, columnTypes, rows: [], rowsAffected: statement.run(values).changes };
  }

  private open(): Database.Database {
    if (this.database) return this.database;
    // The busy timeout stays at 0, so that a write that meets a lock holds up no read. Its sender tries again.
    const database = new Database(this.path);
    try {
      database.exec(`PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; ${Checkpointer.PRAGMAS}`);
    } catch (error) {
      database.close();
      throw error;
    }
    return (this.database = database);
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
