import { readFileSync } from 'node:fs';
import { parseLocation } from '../../src/database/location.js';
import { inSession } from '../../src/database/session.js';
import { freshDatabase } from '../support/database.js';
import { startLab } from '../support/bot/lab.js';

/** Today's bot on the database that a release left behind, with the people who used it. */
export async function labWithDataOf(release: string) {
  const DATABASE_URL = await freshDatabase();
  const location = parseLocation(DATABASE_URL);
  const dump = readFileSync(new URL(`${release}/${location.provider}.sql`, import.meta.url), 'utf8');
  await inSession(location, (session) => session.run(dump));
  const lab = await startLab({ env: { DATABASE_URL } });
  return {
    lab,
    provider: location.provider,
    ann: lab.user('Ann', { admin: true }),
    ben: lab.user('Ben'),
    cleo: lab.user('Cleo'),
  };
}
