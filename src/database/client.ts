import type { Client, Clients } from './access.js';
import type { Location } from './location.js';

export type { Client, Clients };

/** Loads the code for this kind of database, and connects. */
export async function connect(location: Location): Promise<Clients> {
  return location.provider === 'sqlite'
    ? (await import('./sqlite/clients.js')).sqliteClients(location.path)
    : (await import('./postgres/clients.js')).postgresClients(location.url);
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
