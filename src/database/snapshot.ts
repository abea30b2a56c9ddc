import { open, rename, rm } from 'node:fs/promises';
import { Mistake } from '../language/mistake.js';
import { inSession } from './session.js';
import { literal } from './statement.js';

/** The errors of SQLite that come from writing the copy, and not from reading the database. */
const WRITE_FAULTS = /^SQLITE_(FULL|IOERR_(WRITE|FSYNC|TRUNCATE))/;

/** Copies a SQLite database as it stands at one instant, while it is in use. The copy appears whole or not at all. */
export async function snapshot(database: string, file: string): Promise<void> {
  const partial = `${file}.partial`;
  // Only its owner may read the copy: it holds the secrets of open games.
  const handle = await open(partial, 'w', 0o600);
  try {
    await inSession({ provider: 'sqlite', path: database }, (session) =>
      session.run(`VACUUM INTO ${literal(partial)}`),
    );
    await handle.sync().finally(() => handle.close());
    await rename(partial, file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw WRITE_FAULTS.test(code) ? new Mistake('backup-unwritable', { file, cause: message }) : error;
  } finally {
    await handle.close();
    await Promise.all([partial, `${partial}-journal`].map((path) => rm(path, { force: true })));
  }
}
