import type { PrismaClient } from './generated/sqlite/client.js';
import type { Location } from './location.js';

/** Both generated clients come from one schema, so one type serves for either. */
export type Client = PrismaClient;

/** How long to wait for PostgreSQL, which leaves time to apologise within Discord's 3 seconds. */
const PATIENCE_MS = 2000;

/** Any other format takes a stack trace at every query, in case it fails. */
const errorFormat = 'minimal';

/** Loads the right client and connects it. It runs single statements, and soon gives up on a silent database. */
export async function connect(location: Location): Promise<Client> {
  if (location.provider === 'sqlite') {
    const { PrismaClient } = await import('./generated/sqlite/client.js');
    const { SqliteAdapter } = await import('./sqlite.js');
    return new PrismaClient({ adapter: new SqliteAdapter(location.path), errorFormat });
  }
  const { PrismaClient } = await import('./generated/postgresql/client.js');
  const { PrismaPg } = await import('@prisma/adapter-pg');
  const timeouts = { connectionTimeoutMillis: PATIENCE_MS, query_timeout: PATIENCE_MS };
  const adapter = new PrismaPg({ connectionString: location.url, ...timeouts });
  return new PrismaClient({ adapter, errorFormat }) as unknown as Client;
}

/** Runs an insert, and says whether it went in: false if a unique constraint found the row's place taken. */
export async function inserted(insert: Promise<unknown>): Promise<boolean> {
  try {
    await insert;
    return true;
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'P2002') return false;
    throw error;
  }
}
