import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { sqlBetween } from '../../scripts/schema-engine.js';
import { schemaFor } from '../../scripts/schema.js';
import { SERVER_WORDS } from '../../src/core/deck/deck.js';
import { parseLocation, PROVIDERS } from '../../src/store/location.js';
import { migrate, migrationsFor } from '../../src/store/migrate.js';
import { inSession } from '../../src/store/session.js';
import { freshDatabase, freshSqlite } from '../support/database.js';
import { caller, openPlay } from '../support/playing.js';
import { query, storedGames } from '../support/stored.js';

/** Every column, key and index, as each database describes its own. */
const SHAPES = {
  sqlite: `
    SELECT t.name AS owner, c.name || ' ' || c.type || ' ' || c."notnull" || ' ' || quote(c.dflt_value) || ' ' || c.pk AS part
    FROM sqlite_master AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'
    UNION ALL SELECT tbl_name, sql FROM sqlite_master WHERE type = 'index' ORDER BY 1, 2`,
  postgresql: `
    SELECT table_name AS owner, concat_ws(' ', column_name, data_type, datetime_precision, is_nullable, column_default) AS part
    FROM information_schema.columns WHERE table_schema = 'public'
    UNION ALL SELECT tablename, indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1, 2`,
};

const applied = async (url: string) =>
  (await query(url, 'SELECT migration_name FROM _prisma_migrations ORDER BY 1')).map(
    (row) => row.migration_name,
  );

function upgrade(url: string, sql: string) {
  const location = parseLocation(url);
  return migrate(location, [...migrationsFor(location.provider), { name: '9999_next', sql }]);
}

test('the migrations build exactly what Prisma’s engine builds from the schema', async () => {
  const [migrated, direct] = [await freshDatabase(), await freshDatabase()];
  const { provider } = parseLocation(direct);
  await migrate(parseLocation(migrated));
  await migrate(parseLocation(direct), [
    { name: 'schema', sql: await sqlBetween(undefined, schemaFor(provider)) },
  ]);
  const shape = await query(direct, SHAPES[provider]);
  expect(shape.length).toBeGreaterThan(30);
  expect(await query(migrated, SHAPES[provider])).toEqual(shape);
});

test('both databases have the same migrations', () => {
  const [one, other] = PROVIDERS.map((provider) => migrationsFor(provider).map(({ name }) => name));
  expect(one).toEqual(other);
});

test('a list of release 1.0.0 becomes its server’s usual deck, in its order', async () => {
  const url = await freshDatabase();
  const location = parseLocation(url);
  await migrate(location, migrationsFor(location.provider).slice(0, 1));
  const servers = `('school', 'cell\namino acid\nx-ray\nnucleotides'), ('club', NULL), ('lab', 'gene')`;
  await inSession(location, (session) =>
    session.run(`INSERT INTO "Server" ("id", "words") VALUES ${servers}`),
  );

  const { decks, hangman } = await openPlay(url);
  const { deck, isUsual, cards } = await decks.page(caller('Ann'), SERVER_WORDS, 0);
  expect([deck.size, deck.language, isUsual]).toEqual([4, 'en', true]);
  expect(cards.map(({ term }) => term)).toEqual(['cell', 'amino acid', 'x-ray', 'nucleotides']);
  const drawn = async (name, serverId, length?) =>
    (await hangman.start(caller(name, undefined, { serverId }), { mode: 'solo' }, { length })).game.setup
      .word;
  expect([await drawn('Ann', 'school', 9), await drawn('Ann', 'club'), await drawn('Ann', 'lab')]).toEqual([
    'amino acid',
    'age',
    'gene',
  ]);
  const ofFour = await Promise.all(Array.from({ length: 30 }, (_, at) => drawn(`Player ${at}`, 'school', 4)));
  expect(new Set(ofFour)).toEqual(new Set(['cell', 'x-ray']));
});

test('several starts at once apply each migration once', async () => {
  const url = await freshDatabase();
  await Promise.all([1, 2, 3].map(() => migrate(parseLocation(url))));
  expect(await applied(url)).toEqual(migrationsFor('sqlite').map(({ name }) => name));
});

test('a migration that fails halfway leaves nothing behind, and blocks nothing', async () => {
  const { url } = await openPlay();
  await expect(upgrade(url, 'CREATE TABLE trial (id TEXT); SELECT * FROM missing')).rejects.toThrow(
    'missing',
  );
  await upgrade(url, 'CREATE TABLE trial (id TEXT)');
  expect(await applied(url)).toContain('9999_next');
});

test('a newer release’s database is refused untouched', async () => {
  const url = await freshDatabase();
  await upgrade(url, 'DROP TABLE "Login"');
  await expect(openPlay(url)).rejects.toThrow(/newer Labmate \(migration 9999_next\)/);
  await expect(query(url, 'SELECT * FROM "Login"')).rejects.toThrow('Login');
});

test('a SQLite file is copied before it is upgraded, and only then', async () => {
  const { url, hangman } = await openPlay(freshSqlite());
  await hangman.start(caller('Ann'), { mode: 'solo' });
  await openPlay(url);
  await upgrade(url, 'DELETE FROM "Game"');
  const copies = readdirSync(dirname(parseLocation(url).path)).filter((name) => name.includes('before'));
  expect(copies).toEqual(['labmate.db.before-9999_next']);
  expect(await storedGames(`${url}.before-9999_next`)).toHaveLength(1);
});
