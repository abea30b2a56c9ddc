import { expect, test } from 'vitest';
import { parseLocation } from '../../../../src/database/location.js';
import { migrate } from '../../../../src/database/migrate.js';
import { inSession } from '../../../../src/database/session.js';
import { migrationsFor } from '../../../../src/migrations.js';
import { freshDatabase } from '../../../support/database.js';
import { caller, openPlay } from '../../../support/playing.js';

test('cards of release 1.1.0 get ids and are measured by their first answers, and a deal keeps its place', async () => {
  const url = await freshDatabase();
  const location = parseLocation(url);
  await migrate(location, migrationsFor(location.provider).slice(0, 6));
  await inSession(location, (session) =>
    session.run(`
      INSERT INTO "Deck" ("id", "serverId", "key", "name", "number", "language", "size", "createdAt", "source")
      VALUES ('v1', 'school', 'old', 'Old', 1, 'en', 3, ${location.provider === 'sqlite' ? 0 : "'1970-01-01'"}, '');
      INSERT INTO "Card" VALUES ('v1', 0, 'grey/gray', '', 8, 0), ('v1', 1, 'lavender', '', 8, 1), ('v1', 2, 'red', '', 3, 0);
      INSERT INTO "Deal" VALUES ('v1', 'hangman:own:school:ben', 'school', 'ben', 1, '{"seed":5,"first":[0,2],"index":1,"missed":[]}')`),
  );
  const { store, hangman } = await openPlay(url);
  expect((await store.cards.all('v1')).map(({ id }) => id)).toEqual([0, 1, 2]);
  const drawn = async (name, length?) =>
    (await hangman.start(caller(name), { mode: 'solo' }, { deck: 'Old', length })).game.setup.word;
  expect([await drawn('Ann', 4), await drawn('Cleo', 8), await drawn('Ben')]).toEqual([
    'grey',
    'lavender',
    'red',
  ]);
  expect((await store.cards.deal({ deckId: 'v1', slot: 'hangman:own:school:ben' })).deal).toMatchObject({
    size: 3,
    seed: 5,
  });
});
