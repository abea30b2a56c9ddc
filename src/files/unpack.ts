import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Mistake } from '../language/mistake.js';
import type { Value } from '../language/phrase.js';

/** A file's bytes, a piece at a time. */
export type Pieces = AsyncIterable<Uint8Array>;

/** Large pieces are read faster, but V8 counts a string of 128 KiB as large, and is slow to free those. */
const PIECE_BYTES = 120_000;

const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;
const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** The first `length` bytes or more of a stream, and the whole stream again. */
export async function peek(source: Pieces, length: number): Promise<[Uint8Array, Pieces]> {
  const iterator = source[Symbol.asyncIterator]();
  let start: Uint8Array = new Uint8Array();
  while (start.length < length) {
    const next = await iterator.next();
    if (next.done) break;
    start = start.length > 0 ? Buffer.concat([start, next.value]) : next.value;
  }
  async function* whole(): Pieces {
    yield start;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [start, whole()];
}

/** The same pieces, until they pass `maxBytes`, which is a `Mistake`. */
export async function* limited(source: Pieces, maxBytes: number, subject: Value): Pieces {
  let bytes = 0;
  for await (const piece of source) {
    if ((bytes += piece.length) > maxBytes) throw new Mistake('file-too-large', { subject, limit: maxBytes });
    yield piece;
  }
}

async function* cutUp(source: Pieces): Pieces {
  for await (const bytes of source) {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
  }
}

/** A stream's bytes, gunzipped if need be, in small pieces. They may arrive in large ones, which unpack faster. */
export async function* unpackStream(source: Pieces, subject: Value): Pieces {
  const [start, whole] = await peek(source, 2);
  try {
    // A failure also destroys the last stream, so it arrives here and the callback has nothing to do.
    yield* isGzip(start) ? pipeline(whole, createGunzip({ chunkSize: PIECE_BYTES }), () => {}) : cutUp(whole);
  } catch (error) {
    throw codeOf(error).startsWith('Z_') ? new Mistake('file-damaged-gzip', { subject }) : error;
  }
}
