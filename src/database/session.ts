import type { Session } from './access.js';
import type { Location } from './location.js';

/** How long to wait for another process's migration or restore. */
const PATIENCE_MS = 10 * 60_000;

/** Does some work in a session, and closes it. A statement waits up to `patienceMs` for someone else's lock. */
export async function inSession<T>(
  location: Location,
  work: (session: Session) => Promise<T>,
  patienceMs = PATIENCE_MS,
): Promise<T> {
  const session =
    location.provider === 'sqlite'
      ? (await import('./sqlite/session.js')).sqliteSession(location.path, patienceMs)
      : await (await import('./postgres/session.js')).postgresSession(location.url, patienceMs);
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}
