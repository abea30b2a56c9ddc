import { PrismaPg } from '@prisma/adapter-pg';
import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import pLimit from 'p-limit';
import { Pool, type QueryConfig, type QueryResult, TypeOverrides, types } from 'pg';
import { Mistake } from '../../language/mistake.js';
import type { Clients, Direct } from '../access.js';
import { PrismaClient } from '../generated/postgresql/client.js';
import { isWrite, PATIENCE_MS } from '../statement.js';
import { Batcher, type Sender } from './batcher.js';
import { PostgresPool } from './pool.js';
import { settingsOf } from './settings.js';

const CONNECTIONS = 10;
const CONNECT_MS = 2000;
const PREPARED_STATEMENTS = 200;

/**
 * A prepared statement keeps its plan, and one that was made for a nearly empty table would read all of it as it grows.
 * The cost that rules such plans out would also start the compiler for any that remain.
 */
const DIRECT_SETTINGS = ['enable_seqscan = off', 'jit = off'];
/** A batch hardly waits for a lock, since one locked row would hold up everyone's moves. */
const BATCH_SETTINGS = [...DIRECT_SETTINGS, 'lock_timeout = 50'];
const REPORT_MS = 30_000;
const REPORT_SETTINGS = [`statement_timeout = ${REPORT_MS}`, `lock_timeout = ${PATIENCE_MS}`];
/** How long the answer to a statement that has run out of time may take to arrive. */
const GRACE_MS = 500;
/** Only the server knows whether a write went in, so "try again" waits far longer for its word. */
const WRITE_SILENCE_MS = 15_000;

type Run = (query: QueryConfig) => Promise<QueryResult>;

/** Any number that no other program uses for a class of locks in this database. */
const TURN_LOCKS = 0x4c61626d;

/** Prisma stores times in UTC with no zone, which node-postgres would take for local time. */
function directOn(run: (queries: QueryConfig[], writes: boolean) => Promise<QueryResult[]>): Direct {
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.TIMESTAMP, (text: string) => new Date(`${text}Z`));
  const stored = (value: unknown): unknown => (value instanceof Date ? value.toISOString() : value);
  const query = ({ text, values }: Sql): QueryConfig => ({
    text,
    values: values.map(stored),
    types: parsers,
  });
  const write = async (statements: readonly Sql[]): Promise<number[]> =>
    (await run(statements.map(query), true)).map(({ rowCount }) => rowCount ?? 0);
  return {
    rows: async <Row>(statement: Sql) => (await run([query(statement)], false))[0]?.rows as Row[],
    write: async (statement) => (await write([statement]))[0] ?? 0,
    together: async (subject, statements) =>
      (
        await write([sql`SELECT pg_advisory_xact_lock(${TURN_LOCKS}, hashtext(${subject}))`, ...statements])
      ).slice(1),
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
  const pool = new PostgresPool(settings, { size, connectMs: CONNECT_MS, statementMs: PATIENCE_MS });
  const schema = await pool.use(PATIENCE_MS, ({ schema }) => Promise.resolve(schema));

  const names = new Map<string, string>();
  /** Gives a statement a name, under which each connection prepares it once. */
  function named(query: QueryConfig): QueryConfig {
    if (!names.has(query.text) && names.size < PREPARED_STATEMENTS) names.set(query.text, `s${names.size}`);
    return { ...query, name: names.get(query.text) };
  }
  const silenceOf = (writes: boolean): number => (writes ? WRITE_SILENCE_MS : PATIENCE_MS + GRACE_MS);
  const runShort: Run = (query) =>
    pool.use(silenceOf(isWrite(query.text)), (connection) => connection.query(named(query)));
  const senderFor =
    (writes: boolean): Sender =>
    (queries, isShared) =>
      pool.use(silenceOf(writes), (connection) =>
        connection.together(queries, isShared ? BATCH_SETTINGS : DIRECT_SETTINGS),
      );
  const [readBatches, writeBatches] = [new Batcher(senderFor(false)), new Batcher(senderFor(true))];

  // A report keeps a core of the server busy, and on a small one a second would hold up moves.
  const inTurn = pLimit(1);
  const runReport: Run = (query) =>
    inTurn(() => pool.use(REPORT_MS + GRACE_MS, (connection) => connection.query(query, REPORT_SETTINGS)));

  return {
    client: clientOn(schema, runShort),
    direct: directOn((queries, writes) => (writes ? writeBatches : readBatches).run(queries.map(named))),
    reports: clientOn(schema, runReport),
    wipe: () => Promise.resolve(),
    close: () => Promise.resolve(pool.close()),
  };
}
