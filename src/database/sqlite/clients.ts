import type { Clients, Direct } from '../access.js';
import { PrismaClient } from '../generated/sqlite/client.js';
import { PATIENCE_MS } from '../statement.js';
import { SqliteAdapter } from './adapter.js';
import { objectsOf } from './messages.js';
import { SqliteThread } from './thread.js';
import { wipe } from './wipe.js';

const REPORTS_IDLE_MS = 10_000;

const stored = (value: unknown): unknown => (value instanceof Date ? value.getTime() : value);

const directOn = (thread: SqliteThread): Direct => ({
  rows: async ({ sql, values }) => objectsOf(await thread.run('query', sql, values.map(stored))),
  write: async ({ sql, values }) => (await thread.run('write', sql, values.map(stored))).rowsAffected,
  // SQLite has one writer at a time, whatever the subject.
  async together(_subject, statements) {
    const writes = statements.map(({ sql, values }) => ({ sql, args: values.map(stored) }));
    return (await thread.runAll('write', writes)).map(({ rowsAffected }) => rowsAffected);
  },
});

/** Connects to a SQLite file, with one thread for moves and another for reports. */
export function sqliteClients(path: string): Clients {
  const moves = new SqliteThread(path, PATIENCE_MS);
  const reports = new SqliteThread(path, PATIENCE_MS, REPORTS_IDLE_MS);
  // Any other format of errors takes a stack trace at every query, in case it fails.
  const clientOn = (thread: SqliteThread): PrismaClient =>
    new PrismaClient({ adapter: new SqliteAdapter(thread), errorFormat: 'minimal' });
  return {
    client: clientOn(moves),
    direct: directOn(moves),
    reports: clientOn(reports),
    wipe: () => wipe(moves),
    async close() {
      // One after the other, so that one of them knows that it is the last.
      await reports.close();
      await moves.close();
    },
  };
}
