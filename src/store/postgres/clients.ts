import type { Sql } from '@prisma/client/runtime/client';
import { PrismaPg } from '@prisma/adapter-pg';
import pLimit from 'p-limit';
import { Pool, type QueryConfig, type QueryResult, TypeOverrides, types } from 'pg';
import { Mistake } from '../../core/mistake.js';
import type { Clients, Direct } from '../access.js';
import { PrismaClient } from '../generated/postgresql/client.js';
import { isWrite, PATIENCE_MS } from '../statement.js';
import { Batcher, type Sender } from './batcher.js';
import { ConnectionPool } from './pool.js';
import { settingsOf } from './settings.js';

const CONNECTIONS = 10;
const PREPARED_STATEMENTS = 200;

/** A batch hardly waits for a lock, since one locked row would hold up everyone's moves. */
const BATCH_SETTINGS = ['lock_timeout = 50'];
const REPORT_MS = 30_000;
const REPORT_SETTINGS = [`statement_timeout = ${REPORT_MS}`, `lock_timeout = ${PATIENCE_MS}`];
/** How long the answer to a statement that has run out of time may take to arrive. */
const GRACE_MS = 500;
/** Only the server knows whether a write went in, so "try again" waits far longer for its word. */
const WRITE_SILENCE_MS = 15_000;

type Run = (query: QueryConfig) => Promise<QueryResult>;

/** Prisma stores times in UTC with no zone, which node-postgres would take for local time. */
function directOn(run: Run): Direct {
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.TIMESTAMP, (text: string) => new Date(`${text}Z`));
  const stored = (value: unknown): unknown => (value instanceof Date ? value.toISOString() : value);
  const query = ({ text, values }: Sql): Promise<QueryResult> =>
    run({ text, values: values.map(stored), types: parsers });
  return {
    rows: async <Row>(statement: Sql) => (await query(statement)).rows as Row[],
    write: async (statement) => (await query(statement)).rowCount ?? 0,
  };
}

/** A Prisma client whose statements go to `query`. Outside transactions, its adapter calls nothing else of a pool. */
function clientOn(schema: string, query: Run): Clients['client'] {
  const adapter = new PrismaPg(Object.assign(new Pool(), { query }), { schema });
  return new PrismaClient({ adapter, errorFormat: 'minimal' }) as unknown as Clients['client'];
}

/** Connects to PostgreSQL. Moves and reports share one pool, of which reports get one connection at a time. */
export async function postgresClients(url: string): Promise<Clients> {
  const settings = settingsOf(url);
  const size = Number(settings.connection_limit ?? CONNECTIONS);
  if (!Number.isInteger(size) || size < 1) throw new Mistake('database-connection-limit');
  const pool = new ConnectionPool(settings, size);
  const schema = await pool.use(PATIENCE_MS, ({ schema }) => Promise.resolve(schema));

  const names = new Map<string, string>();
  /** Gives a statement a name, under which each connection prepares it once. */
  function named(query: QueryConfig): QueryConfig {
    if (!names.has(query.text) && names.size < PREPARED_STATEMENTS) names.set(query.text, `s${names.size}`);
    return { ...query, name: names.get(query.text) };
  }
  const senderFor = (silenceMs: number): Sender => ({
    alone: (query) => pool.use(silenceMs, (connection) => connection.query(query)),
    together: (queries) => pool.use(silenceMs, (connection) => connection.together(queries, BATCH_SETTINGS)),
  });
  const [reads, writes] = [senderFor(PATIENCE_MS + GRACE_MS), senderFor(WRITE_SILENCE_MS)];
  const [readBatches, writeBatches] = [new Batcher(reads), new Batcher(writes)];
  const runShort: Run = (query) => (isWrite(query.text) ? writes : reads).alone(named(query));
  const runBatched: Run = (query) => (isWrite(query.text) ? writeBatches : readBatches).run(named(query));

  // A report keeps a core of the server busy, and on a small one a second would hold up moves.
  const inTurn = pLimit(1);
  const runReport: Run = (query) =>
    inTurn(() => pool.use(REPORT_MS + GRACE_MS, (connection) => connection.query(query, REPORT_SETTINGS)));

  return {
    client: clientOn(schema, runShort),
    direct: directOn(runBatched),
    reports: clientOn(schema, runReport),
    close: () => Promise.resolve(pool.close()),
  };
}
