import { parseLocation } from '../../src/database/location.js';
import { inSession, openSession } from '../../src/database/session.js';
import type { Session } from '../../src/database/access.js';

const held = new Map<string, Session>();

/** Keeps one connection to a database for `query`, since a new one takes a thread or a login. It gives what ends that. */
export async function holdConnection(url: string) {
  const session = await openSession(parseLocation(url));
  held.set(url, session);
  return () => (held.delete(url), session.close());
}

/** Asks a database directly, on a connection that no bot uses. */
export const query = (url: string, sql: string) =>
  held.get(url)?.rows(sql) ?? inSession(parseLocation(url), (session) => session.rows(sql));

/** The games in a database, oldest first in each slot, with their JSON read. */
export async function storedGames(url: string, where = 'TRUE') {
  const rows = await query(url, `SELECT * FROM "Game" WHERE ${where} ORDER BY "slot", "number"`);
  return rows.map((row) => ({ ...row, setup: JSON.parse(row.setup), log: JSON.parse(row.log) }));
}

/** The keys of the work that is in hand, is waiting for another try, or is due by some time. */
export async function dueKeys(url: string, by: number) {
  const time = parseLocation(url).provider === 'sqlite' ? by : `'${new Date(by).toISOString()}'`;
  const rows = await query(
    url,
    `SELECT "key" FROM "DueWork" WHERE "tries" > 0 OR "at" <= ${time} ORDER BY "key"`,
  );
  return rows.map(({ key }): string => key);
}
