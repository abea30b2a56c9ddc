import { DatabaseError } from 'pg';
import { PATIENCE_MS } from '../statement.js';
import { PostgresConnection } from './connection.js';
import type { Settings } from './url.js';

const LIMITS = { connectMs: 2000, statementMs: PATIENCE_MS };

/** A broken constraint or a timeout says nothing against the connection. Anything else may, as after a failover. */
const isHarmless = (error: unknown): boolean =>
  error instanceof DatabaseError && /^(23|57014|55P03)/.test(error.code ?? '');

/**
 * At most `size` connections to PostgreSQL. node-postgres' own pool knows one host and one way to reach it,
 * and replaces a connection at any error, even while the server is still at work on it.
 */
export class ConnectionPool {
  private readonly idle: PostgresConnection[] = [];
  private readonly waiting = new Set<() => void>();
  private busy = 0;
  private isClosed = false;

  constructor(
    private readonly settings: Settings,
    readonly size: number,
  ) {}

  close(): void {
    this.isClosed = true;
    for (const connection of this.idle.splice(0)) connection.close();
  }

  /** Lends a connection, and gives it up if the work is not done in `silenceMs`. */
  async use<T>(silenceMs: number, work: (connection: PostgresConnection) => Promise<T>): Promise<T> {
    if (this.busy < this.size) this.busy++;
    else await this.turn();
    let connection: PostgresConnection | undefined;
    let timer: NodeJS.Timeout | undefined;
    try {
      do connection = this.idle.pop();
      while (connection?.isOpen === false);
      connection ??= await PostgresConnection.open(this.settings, LIMITS);
      timer = setTimeout(() => connection?.close(), silenceMs);
      return await work(connection);
    } catch (error) {
      if (!isHarmless(error)) connection?.close();
      throw error;
    } finally {
      clearTimeout(timer);
      this.release(connection);
    }
  }

  private turn(): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.waiting.delete(go);
        reject(new Error('every connection to PostgreSQL is busy'));
      }, PATIENCE_MS);
      const go = (): void => {
        this.waiting.delete(go);
        clearTimeout(timer);
        resolve();
      };
      this.waiting.add(go);
    });
  }

  private release(connection: PostgresConnection | undefined): void {
    if (this.isClosed) connection?.close();
    else if (connection) this.idle.push(connection);
    const [next] = this.waiting;
    if (next) next();
    else this.busy--;
  }
}
