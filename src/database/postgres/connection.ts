import type { Client, QueryConfig, QueryResult } from 'pg';
import { Mistake } from '../../language/mistake.js';
import { identifier } from '../statement.js';
import type { PostgresSettings } from './url.js';

/** One connection to PostgreSQL, which works in Labmate's schema. */
export class PostgresConnection {
  private constructor(
    private readonly client: Client,
    /** The schema that holds the tables. */
    readonly schema: string,
    readonly takesWrites: boolean,
    /** What this connection needs set, each as `name = value`. */
    private readonly settings: readonly string[],
    /** Whether it leads to a pooler such as PgBouncer, where nothing outlasts a transaction. */
    private readonly isPooled: boolean,
  ) {}

  /** Sets up a client that has just logged in. After `statementMs` the server gives a statement up; 0 is never. */
  static async on(
    client: Client,
    { schema, pgbouncer }: PostgresSettings,
    statementMs: number,
  ): Promise<PostgresConnection> {
    const { rows } = await client.query<{ pid: number; schema: string | null; writes: boolean }>(
      `SELECT pg_backend_pid() AS pid, current_schema() AS schema, current_setting('transaction_read_only') = 'off' AS writes`,
    );
    const [server] = rows;
    const home = schema ?? server?.schema;
    if (!server || !home) throw new Mistake('database-schema-missing');
    // A pooler greets its clients with a process id of its own making.
    const isPooled = pgbouncer === 'true' || server.pid !== (client as { processID?: number }).processID;
    const settings = [
      `search_path = ${identifier(home)}`,
      `statement_timeout = ${statementMs}`,
      'datestyle = ISO',
    ];
    if (!isPooled) await client.query(settings.map((setting) => `SET ${setting}`).join('; '));
    return new PostgresConnection(client, home, server.writes, settings, isPooled);
  }

  /** Runs a statement. `settings` hold for it alone. One with a name is prepared only once, where that can last. */
  async query(query: QueryConfig, settings: readonly string[] = []): Promise<QueryResult> {
    const isSet = !this.isPooled && settings.length === 0;
    if (isSet || this.client.getTransactionStatus() !== 'I') return this.client.query(query);
    const [result] = await this.together([query], settings);
    return result as QueryResult;
  }

  /** Runs statements in one round trip and one transaction. If one is refused, all are undone. */
  async together(queries: readonly QueryConfig[], settings: readonly string[] = []): Promise<QueryResult[]> {
    const { client, isPooled } = this;
    client.connection.stream.cork();
    const begun = this.begin(settings);
    const results = queries.map((query) => client.query(isPooled ? { ...query, name: undefined } : query));
    // After a failure this rolls back.
    const ended = client.query('COMMIT');
    client.connection.stream.uncork();
    await Promise.allSettled([begun, ...results, ended]);
    await Promise.all([begun, ...results, ended]);
    return Promise.all(results);
  }

  /** Begins a transaction, with some more settings. */
  async begin(settings: readonly string[] = []): Promise<void> {
    const local = [...(this.isPooled ? this.settings : []), ...settings].map(
      (setting) => `SET LOCAL ${setting}`,
    );
    await this.client.query(['BEGIN', ...local].join('; '));
  }
}
