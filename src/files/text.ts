import type { Value } from '../core/language/phrase.js';
import { Mistake } from '../core/mistake.js';
import { decoderFor } from './decoder.js';
import { SIGNATURE_BYTES } from './signatures.js';
import { peek, type Pieces } from './unpack.js';

/**
 * The text of unpacked bytes in UTF-8, UTF-16 or Windows-1252, piece by piece, with `\n` for every line end.
 * Anything else, or nothing, is a `Mistake` that begins with `subject`.
 */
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
