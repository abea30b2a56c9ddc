import type { Clients } from '../access.js';
import { PrismaClient } from '../generated/sqlite/client.js';
import { PATIENCE_MS } from '../statement.js';
import { SqliteAdapter } from './adapter.js';
import { SqliteThread } from './thread.js';

/** Connects to a SQLite file, with one thread for moves and another for reports. */
export function sqliteClients(path: string): Clients {
  const [moves, reports] = [new SqliteThread(path, PATIENCE_MS), new SqliteThread(path, PATIENCE_MS)];
  // Any other format of errors takes a stack trace at every query, in case it fails.
  const clientOn = (thread: SqliteThread): PrismaClient =>
    new PrismaClient({ adapter: new SqliteAdapter(thread), errorFormat: 'minimal' });
  return {
    client: clientOn(moves),
    reports: clientOn(reports),
    async close() {
      // One after the other, so that one of them knows that it is the last.
      await reports.close();
      await moves.close();
    },
  };
}
