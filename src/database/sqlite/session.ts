import type { Session } from '../access.js';
import { objectsOf } from './messages.js';
import { SqliteThread } from './thread.js';

/** Opens a session on a SQLite file. */
export function sqliteSession(path: string, patienceMs: number): Session {
  const thread = new SqliteThread(path, patienceMs);
  const run = async (sql: string): Promise<void> => void (await thread.run('script', sql));
  return {
    run,
    rows: async <Row>(sql: string) => objectsOf<Row>(await thread.run('query', sql)),
    begin: () => run('PRAGMA journal_mode = WAL; BEGIN IMMEDIATE'),
    close: () => thread.close(),
  };
}
