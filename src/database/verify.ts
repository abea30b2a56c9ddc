import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { Mistake } from '../language/mistake.js';
import { inSession } from './session.js';

const SIGNATURE = 'SQLite format 3\0';
const HEADER_BYTES = 100;

/** Checks that a file is a SQLite database, and is as long as it says. SQLite itself reads a missing end as zeros. */
export async function verifyLength(file: string): Promise<void> {
  const handle = await open(file);
  const { buffer: header } = await handle.read(Buffer.alloc(HEADER_BYTES)).finally(() => handle.close());
  const start = header.toString('latin1');
  if (start.startsWith('PGDMP')) throw new Mistake('restore-pg-dump', { file });
  if (!start.startsWith(SIGNATURE)) throw new Mistake('restore-not-sqlite', { file });

  const { size } = statSync(file);
  const pageBytes = header.readUInt16BE(16) === 1 ? 65_536 : header.readUInt16BE(16);
  // With a header that makes no sense, SQLite will say what is wrong.
  if (!Number.isInteger(Math.log2(pageBytes))) return;
  // The last pages of a database that is in use may still be in its write-ahead log.
  const hasLog = Boolean(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
  const pages = Math.max(Math.ceil(size / pageBytes), hasLog ? 0 : header.readUInt32BE(28));
  if (size < pages * pageBytes)
    throw new Mistake('restore-cut-short', { file, size, whole: pages * pageBytes });
}

/** Reads every page and index of a SQLite file, and fails with the first fault in them. */
export async function verifyPages(path: string): Promise<void> {
  const [row] = await inSession({ provider: 'sqlite', path }, (session) =>
    session.rows<{ fault: string }>('SELECT integrity_check AS fault FROM pragma_integrity_check(1)'),
  );
  if (row?.fault !== 'ok') throw new Error(row?.fault);
}
