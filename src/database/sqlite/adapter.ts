import { PrismaLibSql } from '@prisma/adapter-libsql';
import { isWrite } from '../statement.js';
import type { SqliteThread } from './thread.js';

type LibsqlClient = ReturnType<PrismaLibSql['createClient']>;

/** Prisma's libsql adapter, on one of our threads in place of @libsql/client. It runs single statements only. */
export class SqliteAdapter extends PrismaLibSql {
  constructor(private readonly thread: SqliteThread) {
    // Times as numbers make smaller indexes than text does.
    super({ url: '' }, { timestampFormat: 'unixepoch-ms' });
  }

  override createClient(): LibsqlClient {
    // Outside transactions, the adapter calls only `execute` and `close`. The thread's owner closes it.
    const execute = ({ sql, args }: { sql: string; args: unknown[] }): Promise<unknown> =>
      this.thread.run(isWrite(sql) ? 'write' : 'query', sql, args);
    return { execute, close: () => undefined } as unknown as LibsqlClient;
  }

  override async connect(): ReturnType<PrismaLibSql['connect']> {
    const adapter = await super.connect();
    // An adapter runs one query at a time. It holds nothing else, so each query gets its own, and none waits.
    adapter.queryRaw = async (query) => (await super.connect()).queryRaw(query);
    adapter.executeRaw = async (query) => (await super.connect()).executeRaw(query);
    return adapter;
  }
}
