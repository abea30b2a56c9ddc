import { Client, type ClientConfig, DatabaseError, type QueryConfig, type QueryResult } from 'pg';
import { Mistake } from '../../core/mistake.js';
import { identifier } from '../statement.js';
import { routesOf } from './routes.js';
import type { Settings } from './url.js';

/** How long to wait, in milliseconds. */
export interface Limits {
  readonly connectMs: number;
  /** After this the server itself gives a statement up, so it is never committed later. 0 is for ever. */
  readonly statementMs: number;
}

const NO_TLS = 'The server does not support SSL connections';

/** Logs in to one server, in the first way that it takes. */
async function logIn(ways: readonly ClientConfig[], connectionTimeoutMillis: number): Promise<Client> {
  const failures: Error[] = [];
  for (const way of ways) {
    // A lost connection also fails the query in progress, which is where it is reported.
    const client = new Client({ ...way, connectionTimeoutMillis, pipeline: true }).on(
      'error',
      () => undefined,
    );
    try {
      await client.connect();
      return client;
    } catch (error) {
      client.connection.stream.destroy();
      failures.push(error as Error);
      // A server that is silent with TLS is silent without it.
      if ((error as Error).message === 'timeout expired') break;
    }
  }
  // "No entry in pg_hba.conf" for one way says less than a wrong password in the other.
  const vagueness = (error: Error): number =>
    error.message === NO_TLS ? 2 : Number(error instanceof DatabaseError && error.code === '28000');
  throw failures.reduce((best, error) => (vagueness(error) < vagueness(best) ? error : best));
}

/** One connection to PostgreSQL, which works in Labmate's schema. */
export class PostgresConnection {
  isOpen = true;

  private constructor(
    private readonly client: Client,
    /** The schema that holds the tables. */
    readonly schema: string,
    /** What this connection needs set, each as `name = value`. */
    private readonly settings: readonly string[],
    /** Whether it leads to a pooler such as PgBouncer, where nothing outlasts a transaction. */
    private readonly isPooled: boolean,
  ) {
    client.on('error', () => (this.isOpen = false)).on('end', () => (this.isOpen = false));
  }

  /** Connects to the first server that takes writes, or else to the last. */
  static async open(settings: Settings, limits: Limits): Promise<PostgresConnection> {
    const connectMs = 1000 * Number(settings.connect_timeout) || limits.connectMs;
    const servers = routesOf(settings);
    const last = servers.pop() ?? [];
    for (const ways of servers) {
      const connection = await this.reach(ways, settings, { ...limits, connectMs }, true).catch(
        () => undefined,
      );
      if (connection) return connection;
    }
    return this.reach(last, settings, { ...limits, connectMs }, false);
  }

  private static async reach(
    ways: readonly ClientConfig[],
    { schema, pgbouncer }: Settings,
    { connectMs, statementMs }: Limits,
    mustTakeWrites: boolean,
  ): Promise<PostgresConnection> {
    const client = await logIn(ways, connectMs);
    const timer = setTimeout(() => client.connection.stream.destroy(new Error('timeout expired')), connectMs);
    try {
      const { rows } = await client.query<{ pid: number; schema: string | null; writes: boolean }>(
        `SELECT pg_backend_pid() AS pid, current_schema() AS schema, current_setting('transaction_read_only') = 'off' AS writes`,
      );
      const [server] = rows;
      if (mustTakeWrites && !server?.writes) throw new Error('the server is read-only');
      const home = schema ?? server?.schema;
      if (!home) throw new Mistake('database-schema-missing');
      // A pooler greets its clients with a process id of its own making.
      const isPooled = pgbouncer === 'true' || server?.pid !== (client as { processID?: number }).processID;
      const settings = [
        `search_path = ${identifier(home)}`,
        `statement_timeout = ${statementMs}`,
        'datestyle = ISO',
      ];
      if (!isPooled) await client.query(settings.map((setting) => `SET ${setting}`).join('; '));
      return new PostgresConnection(client, home, settings, isPooled);
    } catch (error) {
      client.connection.stream.destroy();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Runs a statement. `settings` hold for it alone. One with a name is prepared only once, where that can last. */
  async query(query: QueryConfig, settings: readonly string[] = []): Promise<QueryResult> {
    const isSet = !this.isPooled && settings.length === 0;
    if (isSet || this.client.getTransactionStatus() !== 'I') return this.client.query(query);
    await this.begin(settings);
    try {
      return await this.client.query({ ...query, name: undefined });
    } finally {
      // After a failure this rolls back.
      await this.client.query('COMMIT');
    }
  }

  /** Runs statements in one round trip and one transaction. It gives nothing if one was refused and all were undone. */
  async together(
    queries: readonly QueryConfig[],
    settings: readonly string[],
  ): Promise<QueryResult[] | undefined> {
    const { client, isPooled } = this;
    client.connection.stream.cork();
    const begun = this.begin(settings);
    const results = queries.map((query) => client.query(isPooled ? { ...query, name: undefined } : query));
    const outcome = Promise.all([begun, ...results]).catch(() => undefined);
    const end = client.query('COMMIT');
    client.connection.stream.uncork();
    const [{ command }] = await Promise.all([end, outcome]);
    return command === 'COMMIT' ? Promise.all(results) : undefined;
  }

  /** Begins a transaction, with some more settings. */
  async begin(settings: readonly string[] = []): Promise<void> {
    const local = [...(this.isPooled ? this.settings : []), ...settings].map(
      (setting) => `SET LOCAL ${setting}`,
    );
    await this.client.query(['BEGIN', ...local].join('; '));
  }

  /** Says goodbye, and does not wait for a server that may be silent. */
  close(): void {
    this.isOpen = false;
    void this.client.end();
    this.client.connection.stream.destroy();
  }
}
