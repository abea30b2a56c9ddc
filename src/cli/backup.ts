import { existsSync } from 'node:fs';
import type { Config } from '../config.js';
import { explained } from '../database/faults.js';
import { describeLocation, parseLocation } from '../database/location.js';
import { dumpCommand } from '../database/postgres/dump.js';
import { restore } from '../database/restore.js';
import { snapshot } from '../database/snapshot.js';
import { verifyLength, verifyPages } from '../database/verify.js';
import { fileMistake } from '../files/faults.js';
import { Mistake } from '../language/mistake.js';
import { english } from '../language/say.js';
import { migrationsFor } from '../migrations.js';

/** Copies the database to a new file while the bot runs. PostgreSQL has a better tool of its own. */
export async function backup({ DATABASE_URL }: Config, file: string): Promise<void> {
  const source = parseLocation(DATABASE_URL);
  if (source.provider === 'postgresql') {
    console.error(english('backup-use-pg-dump'));
    return console.log(dumpCommand(source.url, file));
  }
  if (!existsSync(source.path)) throw new Mistake('backup-no-database', { database: source.path });
  if (existsSync(file)) throw new Mistake('backup-file-exists', { file });
  await explained(source, async () => {
    await verifyPages(source.path);
    await snapshot(source.path, file).catch((error: unknown) => {
      throw fileMistake(error, file, 'written');
    });
  });
  console.log(english('backup-done', { database: source.path, file }));
}

/** Fills the empty database that DATABASE_URL names from a backup, or from any SQLite file of Labmate's. */
export async function restoreFrom({ DATABASE_URL }: Config, file: string): Promise<void> {
  const target = parseLocation(DATABASE_URL);
  await verifyLength(file).catch((error: unknown) => {
    throw fileMistake(error, file, 'read');
  });
  const games = await restore(file, target, migrationsFor);
  console.log(english('restore-done', { games, database: describeLocation(target) }));
}
