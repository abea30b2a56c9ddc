import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { Mistake } from '../language/mistake.js';
import type { Session } from './access.js';
import { ModelName } from './generated/sqlite/internal/prismaNamespaceBrowser.js';
import { describeLocation, type Location } from './location.js';
import { migrate, type Migration } from './migrate.js';
import { inSession } from './session.js';
import { identifier, literal } from './statement.js';

const TABLES = Object.values(ModelName);
/** A lock that lasts this long is no passing write of another process. */
const LOCKED_MS = 10_000;

/** A real write, so that a full disk shows. It is to a bucket that Discord lacks. */
const TRIAL_WRITE = `DELETE FROM "Login" WHERE "bucket" = -2; INSERT INTO "Login" VALUES (-2, CURRENT_TIMESTAMP);
  DELETE FROM "Login" WHERE "bucket" = -2; COMMIT`;

/** SQLite opens a file that it may not write without a word, and needs to make two more beside it. */
export function checkFiles(database: string): void {
  for (const file of [dirname(database), database, `${database}-wal`, `${database}-shm`]) {
    try {
      accessSync(file, constants.R_OK | constants.W_OK);
    } catch {
      if (existsSync(file)) throw new Mistake('database-file-denied', { database, file });
    }
  }
}

async function checkTables(session: Session, location: Location): Promise<void> {
  for (const table of TABLES) {
    const name = identifier(table);
    if (location.provider === 'sqlite') {
      await session.rows(`SELECT 1 FROM ${name} LIMIT 1`);
      continue;
    }
    const lacking = await session.rows<{ privilege: string }>(`
      SELECT privilege FROM unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS privilege
      WHERE NOT has_table_privilege(${literal(name)}, privilege)`);
    if (lacking.length > 0) {
      const privileges = lacking.map(({ privilege }) => privilege);
      throw new Mistake('database-table-denied', { database: describeLocation(location), table, privileges });
    }
  }
}

async function tryOut(session: Session, location: Location): Promise<void> {
  await checkTables(session, location);
  await session.begin();
  await session.run(TRIAL_WRITE);
}

/** Creates a database or brings it up to date, and fails unless it can then take a move. */
export async function makeReady(location: Location, migrations: readonly Migration[]): Promise<void> {
  if (location.provider === 'sqlite') checkFiles(location.path);
  await migrate(location, migrations);
  await inSession(location, (session) => tryOut(session, location), LOCKED_MS);
}
