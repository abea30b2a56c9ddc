import type { Session } from './access.js';
import type { Location } from './location.js';

/** How long to wait for another process's migration or restore. */
const PATIENCE_MS = 10 * 60_000;

/** Opens a session, in which a statement waits up to `patienceMs` for someone else's lock. */
export const openSession = async (location: Location, patienceMs = PATIENCE_MS): Promise<Session> =>
  location.provider === 'sqlite'
    ? (await import('./sqlite/session.js')).sqliteSession(location.path, patienceMs)
    : (await import('./postgres/session.js')).postgresSession(location.url, patienceMs);

/** Does some work in a session, and closes it. */
export async function inSession<T>(
  location: Location,
  work: (session: Session) => Promise<T>,
  patienceMs?: number,
): Promise<T> {
  const session = await openSession(location, patienceMs);
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}
