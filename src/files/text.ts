import { pipeline } from 'node:stream';
import { createGunzip, gunzipSync } from 'node:zlib';
import { phrase, type Value } from '../core/language/phrase.js';
import { Mistake } from '../core/mistake.js';
import { decoderFor } from './decoder.js';
import { SIGNATURE_BYTES } from './signatures.js';

type Pieces = AsyncIterable<Uint8Array>;

/** Replacing millions of line ends in one go takes many times the text's own memory. */
const PIECE_BYTES = 2 ** 20;

const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;
const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

const empty = (subject: Value): Mistake => new Mistake('file-empty', { subject });
const damaged = (subject: Value): Mistake => new Mistake('file-damaged-gzip', { subject });
const tooLarge = (subject: Value, limit: number): Mistake =>
  new Mistake('file-too-large', { subject, limit });

function unpack(bytes: Uint8Array, maxBytes: number, subject: Value): Uint8Array {
  if (bytes.length > maxBytes) throw tooLarge(subject, maxBytes);
  if (!isGzip(bytes)) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: maxBytes, chunkSize: 2 ** 18 });
  } catch (error) {
    throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge(subject, maxBytes) : damaged(subject);
  }
}

/**
 * A file's text, with `\n` for every line end: gzipped or not, in UTF-8, UTF-16 or Windows-1252.
 * Anything else, or nothing, or too much, is a `Mistake` that begins with `subject`.
 */
export function decodeText(
  bytes: Uint8Array,
  maxUnpackedBytes: number,
  subject: Value = phrase('file-subject'),
): string {
  const unpacked = unpack(bytes, maxUnpackedBytes, subject);
  const decode = decoderFor(unpacked, subject);
  let text = '';
  for (let at = 0; at < unpacked.length; at += PIECE_BYTES) {
    text += decode(unpacked.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= unpacked.length);
  }
  if (!/\S/.test(text)) throw empty(subject);
  return text;
}

/** The first `length` bytes or more of a stream, and the whole stream again. */
async function peek(source: Pieces, length: number): Promise<[Uint8Array, Pieces]> {
  const iterator = source[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < length) {
    const next = await iterator.next();
    if (next.done) break;
    start = Buffer.concat([start, next.value]);
  }
  async function* whole(): Pieces {
    yield start;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [start, whole()];
}

async function* unpackStream(source: Pieces, subject: Value): Pieces {
  const [start, whole] = await peek(source, 2);
  try {
    // A failure also destroys the last stream, so it arrives here and the callback has nothing to do.
    yield* isGzip(start) ? pipeline(whole, createGunzip({ chunkSize: 2 ** 16 }), () => {}) : whole;
  } catch (error) {
    throw codeOf(error).startsWith('Z_') ? damaged(subject) : error;
  }
}

/** What `decodeText` gives, piece by piece, for a file that need not fit in memory. */
export async function* streamText(
  source: Pieces,
  maxUnpackedBytes: number,
  subject: Value = phrase('file-subject'),
): AsyncIterable<string> {
  const [start, whole] = await peek(unpackStream(source, subject), SIGNATURE_BYTES);
  const decode = decoderFor(start, subject);
  let bytes = 0;
  let blank = true;
  for await (const piece of whole) {
    if ((bytes += piece.length) > maxUnpackedBytes) throw tooLarge(subject, maxUnpackedBytes);
    const text = decode(piece, false);
    blank &&= !/\S/.test(text);
    yield text;
  }
  const rest = decode(new Uint8Array(), true);
  if (blank && !/\S/.test(rest)) throw empty(subject);
  yield rest;
}
