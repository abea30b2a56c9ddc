import type { Session } from '../access.js';
import { PostgresPool } from './pool.js';
import { settingsOf } from './settings.js';

/** Any number that no other program uses for a lock in this database. */
const MIGRATION_LOCK = 0x4c61626d;

/** Opens a session on a PostgreSQL database. Its statements may take as long as they need. */
export async function postgresSession(url: string, patienceMs: number): Promise<Session> {
  const pool = new PostgresPool(settingsOf(url), { size: 1, connectMs: 10_000, statementMs: 0 });
  const { connection, release } = await pool.borrow();
  const run = async (text: string): Promise<void> => void (await connection.query({ text }));
  return {
    run,
    rows: async <Row>(text: string) => (await connection.query({ text })).rows as Row[],
    async begin() {
      await connection.begin([`lock_timeout = ${patienceMs}`]);
      await run(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    },
    close: () => Promise.resolve(release(true)),
  };
}
