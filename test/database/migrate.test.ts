import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { sqlBetween } from '../../scripts/schema-engine.js';
import { schemaFor } from '../../scripts/schema.js';
import { CARD_BYTES, SERVER_WORDS } from '../../src/classroom/decks/rules/deck.js';
import { reviseDeck } from '../../src/classroom/decks/job.js';
import { parseLocation, PROVIDERS } from '../../src/database/location.js';
import { migrate } from '../../src/database/migrate.js';
import { inSession } from '../../src/database/session.js';
import { freshDatabase, freshSqlite } from '../support/database.js';
import { caller, openPlay } from '../support/playing.js';
import { query, storedGames } from '../support/stored.js';
import { migrationsFor } from '../../src/migrations.js';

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
  await migrate(parseLocation(migrated), migrationsFor(parseLocation(migrated).provider));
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

/** A database as release 1.1.0 had it, filled by some SQL in which `@n` is the time `n` in milliseconds. */
async function filledAsBefore(sql: string) {
  const url = await freshDatabase();
  const location = parseLocation(url);
  const time = (ms: string) =>
    location.provider === 'sqlite' ? ms : `'${new Date(Number(ms)).toISOString()}'`;
  await migrate(location, migrationsFor(location.provider).slice(0, 6));
  await inSession(location, (session) => session.run(sql.replace(/@(\d+)/g, (_, ms) => time(ms))));
  return openPlay(url);
}

test('every term of release 1.1.0 is kept', async () => {
  const { store } = await filledAsBefore(`INSERT INTO "Server" ("id", "earlierTerms", "termStartedAt")
    VALUES ('old', '[1700000000123,1710000000456]', @1720000000789), ('once', '[]', @1720000000789), ('new', '[]', NULL)`);
  const ends = [0, 1700000000123, 1710000000456, 1720000000789];
  expect(await Promise.all(['old', 'once', 'new'].map((id) => store.servers.settings(id)))).toMatchObject([
    { termStart: ends[3], pastTerms: [1, 2, 3].map((n) => ({ start: ends[n - 1], end: ends[n] })) },
    { termStart: ends[3], pastTerms: [{ start: 0, end: ends[3] }] },
    { termStart: 0, pastTerms: [] },
  ]);
});

test('an answer keeps the verdict that release 1.1.0 gave it, and open homework goes on', async () => {
  const question = JSON.stringify({ equation: 'x² − 2x + 3 = 0', a: '1', b: '-2', c: '3' });
  const attempt = (name: string, outcome: string, ...answers: string[]) => {
    const log = [
      { id: '1', at: 1000, act: 'start' },
      ...answers.map((answer) => ({ id: '2', at: 2000, act: 'move', move: { answer } })),
    ];
    return `('${name}', 'quadratic:challenge:h:${name}', 1, 3, 'quadratic', 'challenge', 'school', '${name}', '${name}', TRUE,
      '${question}', '${JSON.stringify(log)}', @9000, 'h', '${outcome}', FALSE, ${answers.length}, 0, ${outcome === 'open' ? 'NULL' : '@2000'})`;
  };
  const { challenges, results, quadratic } = await filledAsBefore(`
    INSERT INTO "Challenge" ("id", "serverId", "channelId", "format", "kind", "name", "starterId", "starterName", "source", "rounds", "puzzles", "startedAt", "deadline")
    VALUES ('h', 'school', 'general', 'homework', 'quadratic', 'Übung', 'tess', 'Tess', '{}', 1, '[${question}]', @0, @9000);
    INSERT INTO "DueWork" ("key", "serverId", "at") VALUES ('challenge:finish:h', 'school', @11000);
    INSERT INTO "Game" ("id", "slot", "number", "version", "kind", "mode", "serverId", "userId", "name", "private", "setup", "log",
      "deadline", "challengeId", "outcome", "ranked", "turns", "score", "endedAt")
    VALUES ${attempt('ann', 'won', '1 +- sqrt(2)', 'none')}, ${attempt('ben', 'lost', '1 +- sqrt(2)', '1 ± 1.41i')}, ${attempt('cat', 'open', '1 ± 1.41i')}`);
  const as = (name: string) => caller(name, '1970-01-01T00:00:03Z');
  const [homework] = await challenges.list(as('Tess'), 'open', { name: 'übung' });
  expect((await quadratic.look(as('Ben'), 'ben')).board.outcome).toBe('lost');
  await quadratic.answer(as('Cat'), 'cat', '1 ± 1.41i');
  const { entrants } = await results.marks(as('Tess'), homework);
  expect(
    Object.fromEntries(
      entrants.map(({ player, marks: [{ state, slips }] }) => [player.id, [state, ...slips].join()]),
    ),
  ).toEqual({
    ann: 'won,negative-under-root',
    ben: 'lost,negative-under-root,other',
    cat: 'won,other',
  });
});

test('a deck of release 1.1.0 is counted, its uncut source is cut, and it can still be swapped and undone', async () => {
  const source = JSON.stringify({
    languages: {},
    entries: [
      [1, 'sol', 'sun'],
      [2, 'luna', 'moon '.repeat(1_000_000)],
    ],
  });
  const { decks } = await filledAsBefore(`
    INSERT INTO "Deck" ("id", "serverId", "key", "name", "number", "language", "size", "createdAt", "source")
    VALUES ('v1', 'school', 'sky', 'Sky', 1, 'es', 1, @0, ''), ('v2', 'school', 'sky', 'Sky', 2, 'es', 2, @0, '${source}');
    INSERT INTO "Card" VALUES ('v1', 0, 'año', '', 3, 0), ('v2', 0, 'sol', 'sun', 3, 0), ('v2', 1, 'luna', 'moon', 4, 0)`);
  const ann = () => caller('Ann', '1970-01-01T01:00Z');
  expect((await decks.named(ann(), 'Sky')).bytes).toBeLessThan(600);
  const swapped = await decks.revise(ann(), 'v2', async (source) =>
    reviseDeck({ source, revision: { swap: true } }),
  );
  expect(swapped.draft.cards).toMatchObject([{ term: 'sun', clue: 'sol' }]);
  expect((await decks.undo(ann(), swapped.deck.id)).deck).toMatchObject({ id: 'v1', bytes: 4 + CARD_BYTES });
});

test('several starts at once apply each migration once', async () => {
  const url = await freshDatabase();
  await Promise.all(
    [1, 2, 3].map(() => migrate(parseLocation(url), migrationsFor(parseLocation(url).provider))),
  );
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
