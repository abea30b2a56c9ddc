import { existsSync } from 'node:fs';
import { explained } from '../../database/faults.js';
import { describeLocation, parseLocation } from '../../database/location.js';
import { appliedMigrations, refuseUnknown } from '../../database/migrate.js';
import { checkFiles, makeReady } from '../../database/readiness.js';
import { inSession } from '../../database/session.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { migrationsFor } from '../../migrations.js';

/** Tries a database. It creates and upgrades nothing, since an earlier release may be running on it. */
export async function checkDatabase(url: string): Promise<Phrase> {
  const location = parseLocation(url);
  const [database, known] = [describeLocation(location), migrationsFor(location.provider)];
  if (location.provider === 'sqlite') checkFiles(location.path);
  if (location.provider === 'sqlite' && !existsSync(location.path))
    return phrase('check-database-new', { database });
  return explained(location, async () => {
    const applied = await inSession(location, (session) => appliedMigrations(session, location.provider));
    refuseUnknown(database, applied, known);
    if (applied.length < known.length)
      return phrase(applied.length > 0 ? 'check-database-old' : 'check-database-new', { database });
    await makeReady(location, known);
    return phrase('check-database-good', { database });
  });
}
