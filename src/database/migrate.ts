import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../assets.js';
import { Mistake } from '../language/mistake.js';
import type { Session } from './access.js';
import { describeLocation, type Location, type Provider } from './location.js';
import { createSchema } from './postgres/schema.js';
import { inSession } from './session.js';
import { snapshot } from './snapshot.js';
import { makePrivateFile } from './sqlite/files.js';
import { literal } from './statement.js';

/** Changes stored data in a way that SQL cannot. */
type Conversion = (session: Session, provider: Provider) => Promise<void>;

export interface Migration {
  readonly name: string;
  readonly sql: string;
  /** They run after the SQL, in its transaction. */
  readonly conversions?: readonly Conversion[] | undefined;
}

/** A release's migrations for a kind of database, oldest first. */
export type Migrations = (provider: Provider) => Migration[];

/** The table that `prisma migrate` keeps, so that Prisma's own tools understand the database too. */
const createHistory = (time: string): string => `
  CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
    "id" VARCHAR(36) PRIMARY KEY NOT NULL,
    "checksum" VARCHAR(64) NOT NULL,
    "finished_at" ${time},
    "migration_name" VARCHAR(255) NOT NULL,
    "logs" TEXT,
    "rolled_back_at" ${time},
    "started_at" ${time} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "applied_steps_count" INTEGER NOT NULL DEFAULT 0
  )`;

const DIALECTS = {
  sqlite: {
    findHistory: `SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'`,
    createHistory: createHistory('DATETIME'),
  },
  postgresql: {
    findHistory: `SELECT 1 FROM pg_tables WHERE tablename = '_prisma_migrations' AND schemaname = current_schema()`,
    createHistory: createHistory('TIMESTAMPTZ'),
  },
} as const;

/** The migrations in `prisma/migrations`, each with the conversions that are listed under its name. */
export function readMigrations(
  provider: Provider,
  conversions: Readonly<Record<string, readonly Conversion[]>>,
): Migration[] {
  const folder = packageFile(`prisma/migrations/${provider}`);
  return readdirSync(folder)
    .filter((name) => /^\d+_/.test(name))
    .sort()
    .map((name) => ({
      name,
      sql: readFileSync(join(folder, name, 'migration.sql'), 'utf8'),
      conversions: conversions[name],
    }));
}

/** The names of the migrations that a database has had. */
export async function appliedMigrations(session: Session, provider: Provider): Promise<string[]> {
  if ((await session.rows(DIALECTS[provider].findHistory)).length === 0) return [];
  const rows = await session.rows<{ name: string }>(
    'SELECT "migration_name" AS name FROM "_prisma_migrations" WHERE "finished_at" IS NOT NULL',
  );
  return rows.map((row) => row.name);
}

/** Refuses a database that has had a migration which this release does not know: a newer one's, or another program's. */
export function refuseUnknown(
  database: string,
  applied: readonly string[],
  known: readonly Migration[],
): void {
  const migration = applied.find((name) => !known.some((migration) => migration.name === name));
  if (!migration) return;
  const isOurs = known.some(({ name }) => applied.includes(name));
  throw new Mistake(isOurs ? 'database-newer' : 'database-foreign', { database, migration });
}

async function nextMigration(
  session: Session,
  location: Location,
  migrations: readonly Migration[],
): Promise<Migration | undefined> {
  const applied = await appliedMigrations(session, location.provider);
  refuseUnknown(describeLocation(location), applied, migrations);
  return migrations.find((migration) => !applied.includes(migration.name));
}

function recordOf({ name, sql }: Migration): string {
  const values = [randomUUID(), createHash('sha256').update(sql).digest('hex'), name].map(literal).join(', ');
  return `
    INSERT INTO "_prisma_migrations" ("id", "checksum", "migration_name", "finished_at", "applied_steps_count")
    VALUES (${values}, CURRENT_TIMESTAMP, 1)`;
}

/**
 * Brings a database up to date. Each migration commits whole together with its record, under a lock, so a crash
 * leaves nothing half done and several processes may start at once. A SQLite file is copied first.
 */
export async function migrate(location: Location, migrations: readonly Migration[]): Promise<void> {
  if (location.provider === 'sqlite') makePrivateFile(location.path);
  return inSession(location, async (session) => {
    const first = await nextMigration(session, location, migrations);
    if (!first) return;
    // A migration may rewrite every game. With the usual 2 MB, each page of an index would be written many times.
    // libsql would also keep in memory all that one statement has overwritten, which can be most of the file.
    if (location.provider === 'sqlite')
      await session.run('PRAGMA cache_size = -200000; PRAGMA temp_store = FILE');
    for (let copied = first === migrations[0]; ; copied = true) {
      await session.begin();
      const next = await nextMigration(session, location, migrations);
      if (!next) return;
      // With the lock held, no other process can migrate the file while it is being copied.
      if (!copied && location.provider === 'sqlite')
        await snapshot(location.path, `${location.path}.before-${next.name}`);
      if (next === migrations[0] && location.provider === 'postgresql')
        await createSchema(session, location.url);
      await session.run(DIALECTS[location.provider].createHistory);
      await session.run(next.sql);
      for (const convert of next.conversions ?? []) await convert(session, location.provider);
      await session.run(recordOf(next));
      await session.run('COMMIT');
    }
  });
}
