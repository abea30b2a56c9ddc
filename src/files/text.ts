import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import { Mistake } from '../language/mistake.js';
import type { Value } from '../language/phrase.js';
import { codePoint } from '../language/prose.js';
import { recognise, SIGNATURE_BYTES } from './signatures.js';
import { peek, type Pieces } from './unpack.js';

/** `\r\r\n` is what a program writes on Windows when two layers each add the `\r`. */
const LINE_END = /\r\r?\n|[\r\u0085\u2028\u2029]/;
/** Byte-order marks, which joined files have in the middle, and the end-of-file mark of DOS. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\uFEFF\x1A]/;
/** Control characters that no text has. NCBI joins FASTA headers with \x01, so that one may stay. */
// eslint-disable-next-line no-control-regex
const BINARY = /[\0\x02-\x08\x0E-\x19\x1B-\x1F]/;
/** What the decoder puts for bytes that are not UTF-8. */
const UNDECODED = '\uFFFD';

/** Most files have nothing else, and one look at them is enough. */
const BEYOND_PLAIN = /[^ -~\n\t]/;

/** `replace` would give a chain of parts, which keeps tens of bytes for each match. */
const replaced = (text: string, old: RegExp, by: string): string =>
  old.test(text) ? text.split(old).join(by) : text;

function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** A piece of text that begins on `line`, with plain line ends. One that is not text is refused. */
function checked(piece: string, line: number, subject: Value): string {
  if (!BEYOND_PLAIN.test(piece)) return piece;
  const control = piece.search(BINARY);
  if (piece.includes('\x1B[')) throw new Mistake('file-colour-codes', { subject });
  if (control >= 0)
    throw new Mistake('file-binary', { subject, character: codePoint(piece.charAt(control)) });
  const text = replaced(replaced(piece, LINE_END, '\n'), INVISIBLE, '');
  const undecoded = text.indexOf(UNDECODED);
  if (undecoded < 0) return text;
  throw new Mistake('file-not-utf8', { subject, line: line + countLineEnds(text.slice(0, undecoded)) });
}

/**
 * The text of unpacked bytes in UTF-8, or in UTF-16 with its mark, piece by piece, with `\n` for every line end.
 * Anything else, or nothing, is a `Mistake` that begins with `subject`: an 8-bit file cannot tell its encoding.
 */
export async function* decodePieces(source: Pieces, subject: Value): AsyncIterable<string> {
  const [start, whole] = await peek(source, SIGNATURE_BYTES);
  const format = recognise(start);
  if (format) throw new Mistake('file-wrong-format', { subject, format });
  // A failure also destroys the last stream, so it arrives in the loop and the callback has nothing to do.
  const pieces: AsyncIterable<string> = pipeline(
    whole,
    new DecodeStream({ userEncoding: 'utf-8' }),
    () => {},
  );
  let [line, blank, held] = [1, true, ''];
  for await (const next of pieces) {
    const piece = held + next;
    // The rest of a line end may be in the next piece.
    held = /\r+$/.exec(piece.slice(-2))?.[0] ?? '';
    const text = checked(piece.slice(0, piece.length - held.length), line, subject);
    line += countLineEnds(text);
    blank &&= !/\S/.test(text);
    yield text;
  }
  if (blank) throw new Mistake('file-empty', { subject });
  yield checked(held, line, subject);
}
