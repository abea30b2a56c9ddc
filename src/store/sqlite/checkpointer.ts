import { realpathSync, statSync } from 'node:fs';
import Database from 'libsql';

/** The size of write-ahead log at which it is moved into the main file. Moves wait meanwhile, so it is small. */
export const LOG_BYTES = 4 * 2 ** 20;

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
    try {
      this.log ??= `${realpathSync(this.path)}-wal`;
      if (statSync(this.log).size <= LOG_BYTES) return;
      (this.guard ??= new Database(this.path)).exec('BEGIN IMMEDIATE');
      database.exec('PRAGMA wal_checkpoint(PASSIVE)');
    } catch {
      // Someone else is writing, or the disk is full. The log holds everything until the next try.
    } finally {
      if (this.guard?.inTransaction) this.guard.exec('ROLLBACK');
    }
  }
}
