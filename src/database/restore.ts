import { existsSync } from 'node:fs';
import { chown, mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Mistake } from '../language/mistake.js';
import type { Session } from './access.js';
import { causeOf, explained } from './faults.js';
import { describeLocation, type Location } from './location.js';
import { appliedMigrations, migrate, type Migration, type Migrations, refuseUnknown } from './migrate.js';
import { inSession } from './session.js';
import { snapshot } from './snapshot.js';
import { literal } from './statement.js';
import { verifyPages } from './verify.js';

/** How many rows travel at once, and how many bytes of them at most, unless one row has more. */
const PAGE = { rows: 1000, bytes: 2 ** 20 };

/** The tables that hold data, whichever those are. Turns to log in belong to running processes. */
const TABLES = `
  SELECT name FROM sqlite_master
  WHERE type = 'table' AND name NOT IN ('_prisma_migrations', 'Login') AND name NOT LIKE 'sqlite%'`;

/** Sessions on the SQLite file at `path` and on the target. Both have had the same migrations. */
interface Ends {
  readonly path: string;
  readonly from: Session;
  readonly to: Session;
}

/** SQLite writes each page of rows as JSON, and PostgreSQL reads it. Only times need converting. */
async function copyToPostgres({ from, to }: Ends, table: string): Promise<void> {
  const columns = await from.rows<{ name: string; type: string }>(`PRAGMA table_info("${table}")`);
  const fields = columns.map(({ name, type }) =>
    type === 'DATETIME'
      ? `'${name}', strftime('%Y-%m-%d %H:%M:%f', "${name}" / 1000.0, 'unixepoch')`
      : `'${name}', "${name}"`,
  );
  const size = columns.map(({ name }) => `COALESCE(octet_length("${name}"), 0)`).join(' + ');
  for (let after = 0; ;) {
    const [page] = await from.rows<{ json: string; last: number | null }>(`
      SELECT json_group_array(json_object(${fields.join()})) AS json, MAX(rowid) AS last FROM "${table}"
      WHERE rowid > ${after} AND rowid <= (
        SELECT MAX(place) FROM (
          SELECT place, SUM(size) OVER (ORDER BY place) - size AS before
          FROM (SELECT rowid AS place, ${size} AS size FROM "${table}" WHERE rowid > ${after} ORDER BY rowid LIMIT ${PAGE.rows})
        ) WHERE before < ${PAGE.bytes})`);
    if (!page?.last) return;
    await to.run(
      `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", ${literal(page.json)})`,
    );
    after = page.last;
  }
}

async function copy(ends: Ends, target: Location): Promise<number> {
  const { path, from, to } = ends;
  await to.begin();
  if (target.provider === 'sqlite')
    await to.run(`PRAGMA cache_size = -100000; ATTACH ${literal(path)} AS backup`);
  for (const { name } of await from.rows<{ name: string }>(TABLES)) {
    if ((await to.rows(`SELECT 1 FROM "${name}" LIMIT 1`)).length > 0) {
      throw new Mistake('restore-not-empty', { database: describeLocation(target) });
    }
    if (target.provider === 'sqlite')
      await to.run(`INSERT INTO main."${name}" SELECT * FROM backup."${name}"`);
    else await copyToPostgres(ends, name);
  }
  const [count] = await to.rows<{ games: unknown }>('SELECT COUNT(*) AS games FROM "Game"');
  await to.run('COMMIT');
  return Number(count?.games);
}

/** Makes a copy of a backup that is sound and up to date, or says what is wrong with the backup. */
async function prepareCopy(
  file: string,
  copy: Location & { provider: 'sqlite' },
  known: readonly Migration[],
): Promise<void> {
  try {
    await verifyPages(file);
    await snapshot(file, copy.path);
    const applied = await inSession(copy, (session) => appliedMigrations(session, 'sqlite'));
    if (!known.some(({ name }) => applied.includes(name))) throw new Mistake('restore-not-labmate', { file });
    refuseUnknown(file, applied, known);
  } catch (error) {
    if (error instanceof Mistake) throw error;
    throw new Mistake('restore-unreadable', { file, cause: causeOf(error as Error) });
  }
  await explained(copy, () => migrate(copy, known));
}

/** Creates the target. A file that root makes goes to the owner of its folder, who is the one to run the bot. */
async function createTarget(target: Location, migrations: readonly Migration[]): Promise<void> {
  const isNewFile = target.provider === 'sqlite' && !existsSync(target.path);
  await migrate(target, migrations);
  if (!isNewFile || process.getuid?.() !== 0) return;
  const { uid, gid } = await stat(dirname(target.path));
  await chown(target.path, uid, gid);
}

/**
 * Copies a SQLite file of any release into an empty database of either kind, whole or not at all, and says how
 * many games it held. The file is only read, and the target is not touched until the file has proved sound.
 */
export async function restore(file: string, target: Location, migrations: Migrations): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'labmate-restore-'));
  const source = { provider: 'sqlite', path: join(folder, 'copy.db') } as const;
  try {
    await prepareCopy(file, source, migrations('sqlite'));
    return await explained(target, async () => {
      await createTarget(target, migrations(target.provider));
      return inSession(source, (from) =>
        inSession(target, (to) => copy({ path: source.path, from, to }, target)),
      );
    });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
