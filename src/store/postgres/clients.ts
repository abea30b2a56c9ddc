import { PrismaPg } from '@prisma/adapter-pg';
import pLimit from 'p-limit';
import { Pool, type QueryConfig, type QueryResult } from 'pg';
import { Mistake } from '../../core/mistake.js';
import type { Clients } from '../access.js';
import { PrismaClient } from '../generated/postgresql/client.js';
import { isWrite, PATIENCE_MS } from '../statement.js';
import { ConnectionPool } from './pool.js';
import { settingsOf } from './settings.js';

const CONNECTIONS = 10;
/** How many of them reports may hold. */
const REPORT_CONNECTIONS = 2;
const PREPARED_STATEMENTS = 200;

const REPORT_MS = 30_000;
const REPORT_SETTINGS = [`statement_timeout = ${REPORT_MS}`, `lock_timeout = ${PATIENCE_MS}`];
/** How long the answer to a statement that has run out of time may take to arrive. */
const GRACE_MS = 500;
/** Only the server knows whether a write went in, so "try again" waits far longer for its word. */
const WRITE_SILENCE_MS = 15_000;

/** A Prisma client whose statements go to `query`. Outside transactions, its adapter calls nothing else of a pool. */
function clientOn(schema: string, query: (query: QueryConfig) => Promise<QueryResult>): Clients['client'] {
  const adapter = new PrismaPg(Object.assign(new Pool(), { query }), { schema });
  return new PrismaClient({ adapter, errorFormat: 'minimal' }) as unknown as Clients['client'];
}

/** Connects to PostgreSQL. Moves and reports share one pool, of which reports get only a little. */
export async function postgresClients(url: string): Promise<Clients> {
  const settings = settingsOf(url);
  const size = Number(settings.connection_limit ?? CONNECTIONS);
  if (!Number.isInteger(size) || size < 1) throw new Mistake('database-connection-limit');
  const pool = new ConnectionPool(settings, size);
  const schema = await pool.schema();

  const names = new Map<string, string>();
  function runShort(query: QueryConfig): Promise<QueryResult> {
    if (!names.has(query.text) && names.size < PREPARED_STATEMENTS) names.set(query.text, `s${names.size}`);
    const silenceMs = isWrite(query.text) ? WRITE_SILENCE_MS : PATIENCE_MS + GRACE_MS;
    return pool.query({ ...query, name: names.get(query.text) }, silenceMs);
  }
  const inTurn = pLimit(size > REPORT_CONNECTIONS ? REPORT_CONNECTIONS : 1);
  const runReport = (query: QueryConfig): Promise<QueryResult> =>
    inTurn(() => pool.query(query, REPORT_MS + GRACE_MS, REPORT_SETTINGS));

  return {
    client: clientOn(schema, runShort),
    reports: clientOn(schema, runReport),
    close: () => Promise.resolve(pool.close()),
  };
}
