import type { Session } from './access.js';
import type { Location } from './location.js';

/** Does some work in a session, and closes it. */
export async function inSession<T>(location: Location, work: (session: Session) => Promise<T>): Promise<T> {
  const session =
    location.provider === 'sqlite'
      ? (await import('./sqlite/session.js')).sqliteSession(location.path)
      : await (await import('./postgres/session.js')).postgresSession(location.url);
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}
