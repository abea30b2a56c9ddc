import { isUtf8 } from 'node:buffer';
import type { Value } from '../core/language/phrase.js';
import { Mistake } from '../core/mistake.js';
import { codePoint } from '../core/prose.js';
import { recognise } from './signatures.js';

/** Turns the pieces of one file into text, in order. A piece may end in the middle of a character. */
export type Decoder = (piece: Uint8Array, last: boolean) => string;

/** `\r\r\n` is what a program writes on Windows when two layers each add the `\r`. */
const LINE_END = /\r\r?\n|[\r\u0085\u2028\u2029]/;
/** Byte-order marks, which joined files have in the middle, and the end-of-file mark of DOS. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\uFEFF\x1A]/;
/** Control characters that no text has. NCBI joins FASTA headers with \x01, so that one may stay. */
// eslint-disable-next-line no-control-regex
const BINARY = /[\0\x02-\x08\x0E-\x19\x1B-\x1F]/;

/** Most files have nothing else, and one look at them is enough. */
const BEYOND_PLAIN = /[^ -~\n\t]/;

/** `replace` would give a chain of parts, which keeps tens of bytes for each match. */
const replaced = (text: string, old: RegExp, by: string): string =>
  old.test(text) ? text.split(old).join(by) : text;

/** Without a byte-order mark, UTF-16 shows itself by a zero in every other byte. */
function utf16Order(start: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  if (start[0] === 0xfe && start[1] === 0xff) return 'utf-16be';
  const sample = start.subarray(0, 1024);
  const mostlyZero = (side: number): boolean =>
    sample.filter((byte, at) => byte === 0 && at % 2 === side).length > sample.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

/** How many bytes are sure to be whole characters: all but a last one that the next piece may finish. */
function wholeLength(bytes: Buffer): number {
  const lead = bytes.subarray(-3).findLastIndex((byte) => byte >= 0xc0);
  return lead < 0 ? bytes.length : Math.max(bytes.length - 3, 0) + lead;
}

/** UTF-8 until a byte proves otherwise, and Windows-1252 from that piece on. */
function eightBit(): Decoder {
  let legacy: InstanceType<typeof TextDecoder> | undefined;
  let held: Uint8Array = new Uint8Array();
  return (piece, last) => {
    const bytes =
      held.length > 0
        ? Buffer.concat([held, piece])
        : Buffer.from(piece.buffer, piece.byteOffset, piece.length);
    const whole = bytes.subarray(0, last ? bytes.length : wholeLength(bytes));
    held = bytes.subarray(whole.length);
    if (!legacy && isUtf8(whole)) return whole.toString();
    legacy ??= new TextDecoder('windows-1252');
    // Unless it is streaming, Node reads this encoding as Latin-1, which has no dashes or curly quotes.
    return legacy.decode(whole, { stream: true });
  };
}

function sixteenBit(order: string): Decoder {
  const decoder = new TextDecoder(order);
  return (piece, last) => decoder.decode(piece, { stream: !last });
}

/** The refusal of text with a control character, which `found` begins with. */
function notText(found: string, subject: Value): Mistake {
  if (found === '\x1B[') return new Mistake('file-colour-codes', { subject });
  return new Mistake('file-binary', { subject, character: codePoint(found) });
}

/** The decoder for a file that begins with `start`. It ends lines with `\n`, and refuses what is not text. */
export function decoderFor(start: Uint8Array, subject: Value): Decoder {
  const format = recognise(start);
  if (format) throw new Mistake('file-wrong-format', { subject, format });
  const order = utf16Order(start);
  const decode = order ? sixteenBit(order) : eightBit();
  let held = '';
  return (piece, last) => {
    const text = held + decode(piece, last);
    if (!BEYOND_PLAIN.test(text)) return text;
    const control = text.search(BINARY);
    if (control >= 0) throw notText(text.slice(control, control + 2), subject);
    held = last ? '' : (/\r+$/.exec(text.slice(-2))?.[0] ?? '');
    return replaced(replaced(text.slice(0, text.length - held.length), LINE_END, '\n'), INVISIBLE, '');
  };
}
