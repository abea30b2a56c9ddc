import { open, rename, rm } from 'node:fs/promises';
import type { Location } from './location.js';
import { inSession, literal } from './session.js';

/** Copies a SQLite database as it stands at one instant, while it is in use. The copy appears whole or not at all. */
export async function snapshot(source: Location & { provider: 'sqlite' }, path: string): Promise<void> {
  const partial = `${path}.partial`;
  // Only its owner may read the copy: it holds the secrets of open games.
  const file = await open(partial, 'w', 0o600);
  try {
    await inSession(source, (session) => session.run(`VACUUM INTO ${literal(partial)}`));
    await file.sync().finally(() => file.close());
    await rename(partial, path);
  } finally {
    await file.close();
    await rm(partial, { force: true });
  }
}
