import { Client, type ClientBase, type ClientConfig, DatabaseError, Pool, type PoolClient } from 'pg';
import { BindingClient } from './channel-binding.js';
import { PostgresConnection } from './connection.js';
import { serversOf } from './settings.js';
import { NO_TLS, withAdvice } from './tls.js';
import type { PostgresSettings } from './url.js';

/** How many connections a pool may open, and how long each waits, in milliseconds. */
export interface PoolLimits {
  readonly size: number;
  readonly connectMs: number;
  /** After this the server itself gives a statement up, so it is never committed later. 0 is for ever. */
  readonly statementMs: number;
}

/** A connection that is somebody's until they release it. A broken one is closed then. */
export interface Loan {
  readonly connection: PostgresConnection;
  readonly release: (broken: boolean) => void;
}

/** What node-postgres says when every connection stays in use. */
const ALL_BUSY = 'timeout exceeded when trying to connect';

/** A broken constraint, a deadlock or a timeout says nothing against the connection. Anything else may, as after a failover. */
const isHarmless = (error: unknown): boolean =>
  error instanceof DatabaseError && /^(23|40P01|57014|55P03)/.test(error.code ?? '');

/** "No entry in pg_hba.conf" for one way says less than a wrong password in the other. */
const vagueness = (error: Error): number =>
  error.message === NO_TLS ? 2 : Number(error instanceof DatabaseError && error.code === '28000');

/** It does not wait for a server that may be silent. */
const hangUp = (client: ClientBase): void => void (client as Client).connection.stream.destroy();

/** A pool of node-postgres' for each way to reach each server. The first that leads to one which takes writes is used. */
export class PostgresPool {
  private readonly pools: readonly Pool[];
  private readonly connections = new WeakMap<ClientBase, PostgresConnection>();
  private working: Pool | undefined;

  constructor(
    private readonly settings: PostgresSettings,
    private readonly limits: PoolLimits,
  ) {
    const servers = serversOf(settings);
    this.pools = servers.flatMap((ways) => ways.map((way) => this.poolFor(way, ways === servers.at(-1))));
  }

  async borrow(): Promise<Loan> {
    const client = await this.connect();
    let isReleased = false;
    return {
      connection: this.connections.get(client) as PostgresConnection,
      release: (broken) => {
        if (isReleased) return;
        isReleased = true;
        client.release(broken);
        if (!broken) return;
        hangUp(client);
        this.working = undefined;
      },
    };
  }

  /** Lends a connection, and gives it up if the work is not done in `silenceMs`. */
  async use<T>(silenceMs: number, work: (connection: PostgresConnection) => Promise<T>): Promise<T> {
    const { connection, release } = await this.borrow();
    const timer = setTimeout(() => release(true), silenceMs);
    try {
      return await work(connection);
    } catch (error) {
      release(!isHarmless(error));
      throw error;
    } finally {
      clearTimeout(timer);
      release(false);
    }
  }

  close(): void {
    for (const pool of this.pools) if (!pool.ending) void pool.end();
  }

  private async connect(): Promise<PoolClient> {
    const failures: Error[] = [];
    for (const pool of new Set([...(this.working ? [this.working] : []), ...this.pools])) {
      try {
        const client = await pool.connect();
        this.working = pool;
        return client;
      } catch (error) {
        failures.push(error as Error);
        if ((error as Error).message === ALL_BUSY) break;
      }
    }
    throw withAdvice(failures.reduce((best, error) => (vagueness(error) < vagueness(best) ? error : best)));
  }

  /** The last server is taken even if it is read-only, so that its own refusal names the cause. */
  private poolFor(way: ClientConfig, isLastServer: boolean): Pool {
    const { settings, limits } = this;
    const connectionTimeoutMillis = 1000 * Number(settings.connect_timeout) || limits.connectMs;
    const onConnect = async (client: ClientBase): Promise<void> => {
      const timer = setTimeout(() => hangUp(client), connectionTimeoutMillis);
      try {
        // A lost connection also fails the query in progress, which is where it is reported.
        client.on('error', () => undefined);
        if (client instanceof BindingClient) client.checkBound();
        const connection = await PostgresConnection.on(client as Client, settings, limits.statementMs);
        if (!connection.takesWrites && !isLastServer) throw new Error('the server is read-only');
        this.connections.set(client, connection);
      } finally {
        clearTimeout(timer);
      }
    };
    return new Pool({
      ...way,
      ...{ max: limits.size, connectionTimeoutMillis, idleTimeoutMillis: 0, allowExitOnIdle: true },
      Client: settings.channel_binding === 'require' ? BindingClient : Client,
      pipeline: true,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, whatever its type says
      onConnect,
    }).on('error', () => undefined);
  }
}
