import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { causeOf } from '../../database/faults.js';
import { describeLocation, type Location, parseLocation } from '../../database/location.js';
import { appliedMigrations, refuseUnknown } from '../../database/migrate.js';
import { checkFiles, makeReady } from '../../database/readiness.js';
import { inSession } from '../../database/session.js';
import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { migrationsFor } from '../../migrations.js';

/** A running bot's writes hold a lock for far less. */
const LOCKED_MS = 10_000;
/** How SQLite and PostgreSQL say that they gave up waiting. */
const LOCKED = /is locked|lock timeout/;

/** The first part of a path that the bot would have to create. */
const firstMissing = (path: string): string =>
  existsSync(dirname(path)) ? path : firstMissing(dirname(path));

async function tryOut(location: Location, database: string): Promise<Phrase> {
  if (location.provider === 'sqlite') {
    checkFiles(firstMissing(resolve(location.path)));
    if (!existsSync(location.path)) return phrase('check-database-new', { database });
  }
  const known = migrationsFor(location.provider);
  const applied = await inSession(
    location,
    async (session) => {
      const names = await appliedMigrations(session, location.provider);
      refuseUnknown(database, names, known);
      // An upgrade would wait for this lock too.
      if (names.length > 0) await session.begin();
      return names;
    },
    LOCKED_MS,
  );
  if (applied.length < known.length)
    return phrase(applied.length > 0 ? 'check-database-old' : 'check-database-new', { database });
  await makeReady(location, known);
  return phrase('check-database-good', { database });
}

/** Tries a database. It creates and upgrades nothing, since an earlier release may be running on it. */
export async function checkDatabase(url: string): Promise<Phrase> {
  const location = parseLocation(url);
  const database = describeLocation(location);
  return tryOut(location, database).catch((error: unknown) => {
    if (error instanceof Mistake) throw error;
    const cause = causeOf(error as Error);
    throw LOCKED.test(cause)
      ? new Mistake('check-database-locked', { database })
      : new Mistake('check-database-unusable', { database, cause });
  });
}
