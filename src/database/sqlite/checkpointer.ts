import { realpathSync, statSync } from 'node:fs';
import Database from 'libsql';

/** The size of write-ahead log at which it is moved into the main file. Moves wait meanwhile, so it is small. */
export const LOG_BYTES = 4 * 2 ** 20;
/** The size of a log with its header and one page. */
const ONE_PAGE_BYTES = 32 + 24 + 4096;

/**
 * Moves the write-ahead log into the main file, in the one way that is safe before SQLite 3.51.3, and so in libsql.
 *
 * There, a checkpoint that starts while another connection writes can later drop committed pages
 * (https://sqlite.org/wal.html#walresetbug). SQLite's automatic checkpoints take no write lock, and the stricter
 * kinds go on without it when it is taken. So they are off, and a second connection holds that lock throughout ours.
 * The only other checkpoint is that of the last connection to close, which has the whole file locked.
 */
export class Checkpointer {
  /** For every connection. The limit cuts the log back once it starts again, which ends its being due. */
  static readonly PRAGMAS = `PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = ${LOG_BYTES}`;

  private guard: Database.Database | undefined;
  private log: string | undefined;

  constructor(private readonly path: string) {}

  runIfDue(database: Database.Database): void {
    if (this.logBytes() > LOG_BYTES) this.run(database);
  }

  /** A log that starts again keeps old pages, with deleted rows, until they are overwritten. This cuts them off. */
  empty(database: Database.Database): boolean {
    if (!this.run(database)) return false;
    try {
      // The first write after a whole checkpoint starts the log again, unless somebody is still reading it.
      database.exec('PRAGMA journal_size_limit = 0; PRAGMA user_version = 0');
      return this.logBytes() <= ONE_PAGE_BYTES;
    } catch {
      return false;
    } finally {
      database.exec(Checkpointer.PRAGMAS);
    }
  }

  private logBytes(): number {
    try {
      return statSync((this.log ??= `${realpathSync(this.path)}-wal`)).size;
    } catch {
      return 0;
    }
  }

  private run(database: Database.Database): boolean {
    try {
      (this.guard ??= new Database(this.path)).exec('BEGIN IMMEDIATE');
      database.exec('PRAGMA wal_checkpoint(PASSIVE)');
      return true;
    } catch {
      // Someone else is writing, or the disk is full. The log holds everything until the next try.
      return false;
    } finally {
      if (this.guard?.inTransaction) this.guard.exec('ROLLBACK');
    }
  }
}
