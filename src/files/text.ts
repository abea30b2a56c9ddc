import { phrase, type Value } from '../core/language/phrase.js';
import { Mistake } from '../core/mistake.js';
import { decoderFor } from './decoder.js';
import { SIGNATURE_BYTES } from './signatures.js';
import { limited, peek, type Pieces, unpack, unpackStream } from './unpack.js';

/** Replacing millions of line ends in one go takes many times the text's own memory. */
const PIECE_BYTES = 2 ** 20;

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
  if (!/\S/.test(text)) throw new Mistake('file-empty', { subject });
  return text;
}

/** The text of bytes that are already unpacked, piece by piece. */
export async function* decodePieces(source: Pieces, subject: Value): AsyncIterable<string> {
  const [start, whole] = await peek(source, SIGNATURE_BYTES);
  const decode = decoderFor(start, subject);
  let blank = true;
  for await (const piece of whole) {
    const text = decode(piece, false);
    blank &&= !/\S/.test(text);
    yield text;
  }
  const rest = decode(new Uint8Array(), true);
  if (blank && !/\S/.test(rest)) throw new Mistake('file-empty', { subject });
  yield rest;
}

/** What `decodeText` gives, piece by piece, for a file that need not fit in memory. */
export const streamText = (
  source: Pieces,
  maxUnpackedBytes: number,
  subject: Value = phrase('file-subject'),
): AsyncIterable<string> =>
  decodePieces(limited(unpackStream(source, subject), maxUnpackedBytes, subject), subject);
