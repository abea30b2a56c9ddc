// Nearly every large file is FASTA with nothing but capitals under its headers. Such records need none of the checks
// that others get, and are read here in a fraction of the time. Any that this leaves are read by `records`.
import { EDGE } from '../../../core/match/proteins.js';

/** A name that is not PIR's, and perhaps a description. */
const HEADER = />(?!..;)[!-~]{1,1000}(?: [!-~][ -~]*| *)\n/y;

/** Copies capitals as codes, which count from 1 for A, across line ends. Gives where it stopped in each array. */
function copyCapitals(
  bytes: Buffer,
  from: number,
  codes: Buffer,
  start: number,
): { at: number; end: number } {
  let at = from;
  let end = start;
  for (const { length } = bytes; at < length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte > 0x40 && byte <= 0x5a) codes[end++] = byte - 0x40;
    else if (byte !== 0x0a) break;
  }
  return { at, end };
}

/**
 * Reads the usual records that a text starts with, and gives where they end and their count of line breaks. Their codes go
 * into `codes` from `start` on, with an edge after each protein, and need no more room than the text. `take` is told where
 * each protein ends.
 */
export function readUsualRecords(
  text: string,
  codes: Buffer,
  start: number,
  take: (name: string, description: string, end: number) => void,
): { at: number; breaks: number } {
  if (!text.startsWith('>')) return { at: 0, breaks: 0 };
  // The first character beyond ASCII ends the reading, so until then a byte's index is its character's.
  const bytes = Buffer.from(text);
  for (let from = 0, breaks = 0; ;) {
    HEADER.lastIndex = from;
    if (!HEADER.test(text)) return { at: from, breaks };
    const body = HEADER.lastIndex;
    const { at, end } = copyCapitals(bytes, body, codes, start);
    if (at < text.length && (text[at - 1] !== '\n' || text[at] !== '>')) {
      codes.fill(EDGE, start, end);
      return { at: from, breaks };
    }
    let nameEnd = from;
    while ((bytes[nameEnd] ?? 0) > 0x20) nameEnd++;
    take(text.slice(from + 1, nameEnd), nameEnd + 1 < body ? text.slice(nameEnd, body).trim() : '', end);
    breaks += 1 + (at - body) - (end - start);
    from = at;
    start = end + 1;
  }
}
