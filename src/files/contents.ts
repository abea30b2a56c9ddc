import { phrase, type Value } from '../language/phrase.js';
import type { Table } from './tables/table.js';
import type { SheetTest } from './tables/workbook.js';
import { decodePieces } from './text.js';
import { limited, peek, type Pieces, unpackStream } from './unpack.js';

/** What a file holds: as text, as bytes, or as bytes that are still to come. */
export type Content = string | Uint8Array | Pieces;

const ZIP_START = [0x50, 0x4b, 3, 4];
/** A workbook is whole in memory, so it has a limit even where text has none. */
const MAX_WORKBOOK_BYTES = 256 * 2 ** 20;

async function* piecesOf(content: Content): Pieces {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  if (Symbol.asyncIterator in bytes) yield* bytes;
  else yield bytes;
}

/**
 * A file's text a piece at a time, or one sheet if its bytes show it to be a workbook: the first that `suits`.
 * Anything else, or nothing, or too much, is a `Mistake` that begins with `subject`.
 */
export async function openContents(
  content: Content,
  maxUnpackedBytes: number,
  subject: Value = phrase('file-subject'),
  suits?: SheetTest,
): Promise<{ pieces: AsyncIterable<string> } | { table: Table }> {
  const [start, whole] = await peek(unpackStream(piecesOf(content), subject), ZIP_START.length);
  if (!ZIP_START.every((byte, at) => start[at] === byte)) {
    return { pieces: decodePieces(limited(whole, maxUnpackedBytes, subject), subject) };
  }
  const limit = Math.min(maxUnpackedBytes, MAX_WORKBOOK_BYTES);
  const pieces: Uint8Array[] = [];
  for await (const piece of limited(whole, limit, subject)) pieces.push(piece);
  const { readWorkbook } = await import('./tables/workbook.js');
  return { table: await readWorkbook(Buffer.concat(pieces), limit, subject, suits) };
}

/** What `openContents` gives, with the text whole. */
export async function readContents(
  ...file: Parameters<typeof openContents>
): Promise<{ text: string } | { table: Table }> {
  const contents = await openContents(...file);
  if ('table' in contents) return contents;
  let text = '';
  for await (const piece of contents.pieces) text += piece;
  return { text };
}
