import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import type { Config } from '../config.js';
import { verbatim } from '../core/mistake.js';
import { count } from '../core/prose.js';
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
    console.error(
      'Nothing was copied: PostgreSQL is backed up with this command, which will ask for any password.',
    );
    return console.log(`pg_dump --format=custom --file=${quoted(file)} ${quoted(describeLocation(source))}`);
  }
  if (!existsSync(source.path)) throw verbatim(`There is no database at ${source.path}. Check DATABASE_URL.`);
  if (existsSync(file)) throw verbatim(`${file} exists, and a backup replaces nothing. Choose a new name.`);
  await explained(source, () =>
    snapshot(source, file).catch((error: unknown) => {
      throw fileMistake(error, file, 'written');
    }),
  );
  console.log(`Copied ${source.path} to ${file}.`);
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
  if (start.startsWith('PGDMP')) throw verbatim(`${file} was made by pg_dump; restore it with pg_restore.`);
  if (!start.startsWith('SQLite format 3'))
    throw verbatim(`${file} is not a SQLite database, as a backup is.`);
  const games = await explained(target, () => restore(file, target));
  console.log(`Restored ${count(games, 'game')} and all settings into ${describeLocation(target)}.`);
}
