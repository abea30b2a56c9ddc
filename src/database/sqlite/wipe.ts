// `secure_delete` zeroes a row where it is deleted, but not the copy that was left behind when SQLite once moved it to
// another page. Such copies lie in a page's unused middle: https://sqlite.org/fileformat2.html#b_tree_pages.
import { objectsOf } from './messages.js';
import type { SqliteThread } from './thread.js';

/** How many pages one commit looks at, so that moves can be written in between. */
const PIECE = 250;

/** Beyond this many pages, 128 GiB, an overflow page's first byte could be taken for that of a b-tree page. */
const MOST_PAGES = 2 ** 25 - 1;

const ALL_BYTES = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)).toString('hex');
const byteAt = (offset: number): string => `(instr(x'${ALL_BYTES}', substr(data, ${offset + 1}, 1)) - 1)`;
const numberAt = (offset: number): string => `(256 * ${byteAt(offset)} + ${byteAt(offset + 1)})`;

/** The middle begins after the header and a pointer for each cell, and ends at the first cell. */
const START = `(CASE WHEN ${byteAt(0)} IN (2, 5) THEN 12 ELSE 8 END + 2 * ${numberAt(3)})`;
const END = numberAt(5);
const ZEROS = `zeroblob(${END} - ${START})`;

const WIPE = `
  UPDATE sqlite_dbpage SET data = CAST(substr(data, 1, ${START}) || ${ZEROS} || substr(data, ${END} + 1) AS BLOB)
  WHERE pgno IN (SELECT value FROM generate_series(?, ?)) AND ${byteAt(0)} IN (2, 5, 10, 13)
    AND ${END} > ${START} AND substr(data, ${START} + 1, ${END} - ${START}) <> ${ZEROS}`;

/** Zeroes the unused middle of every page of a table or an index. */
export async function wipe(thread: SqliteThread): Promise<void> {
  const [size] = objectsOf<{ page_count: number }>(await thread.run('query', 'PRAGMA page_count'));
  const pages = size?.page_count ?? 0;
  if (pages > MOST_PAGES) return;
  // The first page has the file's header, and only the schema.
  for (let first = 2; first <= pages; first += PIECE)
    await thread.run('write', WIPE, [first, first + PIECE - 1]);
}
