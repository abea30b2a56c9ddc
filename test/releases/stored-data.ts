import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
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

/** Uses every button and select that a release left on its messages. */
export async function expectControlsKnown(release: string) {
  const { lab, provider } = await labWithDataOf(release);
  const controls = JSON.parse(readFileSync(new URL(`${release}/custom-ids.json`, import.meta.url), 'utf8'))[
    provider
  ];
  expect(controls.length).toBeGreaterThan(30);
  for (const [name, id, value] of controls) {
    const person = lab.user(name, { admin: name === 'Ann' });
    const reply = await person.pressId(await person.type('/help'), id, value);
    if (!reply.exchange.form)
      expect(reply.text, id).not.toMatch(
        /do not know that button|cannot find that|no longer stored|went wrong/,
      );
  }
}
