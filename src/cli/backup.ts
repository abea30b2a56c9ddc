import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import type { Config } from '../config.js';
import { english } from '../core/language/say.js';
import { Mistake } from '../core/mistake.js';
import { fileMistake } from '../files/faults.js';
import { describeLocation, parseLocation } from '../store/location.js';
import { restore } from '../store/restore.js';
import { snapshot } from '../store/snapshot.js';
import { explained } from '../store/store.js';

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** Copies the database to a new file while the bot runs. PostgreSQL has a better tool of its own. */
export async function backup({ DATABASE_URL }: Config, file: string): Promise<void> {
  const source = parseLocation(DATABASE_URL);
  if (source.provider === 'postgresql') {
    console.error(english('backup-use-pg-dump'));
    return console.log(`pg_dump --format=custom --file=${quoted(file)} ${quoted(describeLocation(source))}`);
  }
  if (!existsSync(source.path)) throw new Mistake('backup-no-database', { database: source.path });
  if (existsSync(file)) throw new Mistake('backup-file-exists', { file });
  await explained(source, () =>
    snapshot(source, file).catch((error: unknown) => {
      throw fileMistake(error, file, 'written');
    }),
  );
  console.log(english('backup-done', { database: source.path, file }));
}

async function firstBytes(file: string): Promise<string> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(16)).finally(() => handle.close());
  return buffer.toString('latin1');
}

/** Fills the empty database that DATABASE_URL names from a backup, or from any SQLite file of Labmate's. */
export async function restoreFrom({ DATABASE_URL }: Config, file: string): Promise<void> {
  const target = parseLocation(DATABASE_URL);
  const start = await firstBytes(file).catch((error: unknown) => {
    throw fileMistake(error, file, 'read');
  });
  if (start.startsWith('PGDMP')) throw new Mistake('restore-pg-dump', { file });
  if (!start.startsWith('SQLite format 3')) throw new Mistake('restore-not-sqlite', { file });
  const games = await explained(target, () => restore(file, target));
  console.log(english('restore-done', { games, database: describeLocation(target) }));
}
