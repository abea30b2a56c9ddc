import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Session } from '../access.js';
import { SqliteThread } from './thread.js';

/** How long to wait for another process's migration or restore. */
const PATIENCE_MS = 10 * 60_000;

/** Opens a session on a SQLite file, which is made if it is missing. */
export function sqliteSession(path: string): Session {
  mkdirSync(dirname(path), { recursive: true });
  const thread = new SqliteThread(path, PATIENCE_MS);
  const run = async (sql: string): Promise<void> => void (await thread.run('script', sql));
  const plain = (value: unknown): unknown => (typeof value === 'bigint' ? Number(value) : value);
  return {
    run,
    async rows<Row>(sql: string) {
      const { columns, rows } = await thread.run('query', sql);
      return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, plain(row[at])])) as Row);
    },
    begin: () => run('PRAGMA journal_mode = WAL; BEGIN IMMEDIATE'),
    close: () => thread.close(),
  };
}
