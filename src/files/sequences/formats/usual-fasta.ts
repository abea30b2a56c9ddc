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

/** Moves the header line between `from` and `body` back to `to`, in the form that `Proteins` keeps. Gives its length there. */
function moveHeader(bytes: Buffer, from: number, body: number, to: number): number {
  let nameEnd = from;
  while ((bytes[nameEnd] ?? 0) > 0x20) nameEnd++;
  let end = body - 1;
  while (bytes[end - 1] === 0x20) end--;
  const length = Math.max(end, nameEnd + 1) - from;
  bytes.copyWithin(to, from + 1, end);
  bytes[to + nameEnd - from - 1] = bytes[to + length - 1] = 0x0a;
  return length;
}

/**
 * Reads the usual records that a text starts with, and gives where they end, their count of line breaks and their headers.
 * Their codes go into `codes` from `start` on, with an edge after each protein, and need no more room than the text. `take`
 * is told the length of each protein's header, and where its codes end.
 */
export function readUsualRecords(
  text: string,
  codes: Buffer,
  start: number,
  take: (headerLength: number, end: number) => void,
): { at: number; breaks: number; headers: string } {
  if (!text.startsWith('>')) return { at: 0, breaks: 0, headers: '' };
  // The first character beyond ASCII ends the reading, so until then a byte's index is its character's.
  const bytes = Buffer.from(text);
  let [from, breaks, headersEnd] = [0, 0, 0];
  for (HEADER.lastIndex = 0; HEADER.test(text); HEADER.lastIndex = from) {
    const body = HEADER.lastIndex;
    const { at, end } = copyCapitals(bytes, body, codes, start);
    if (at < text.length && (bytes[at - 1] !== 0x0a || bytes[at] !== 0x3e)) {
      codes.fill(EDGE, start, end);
      break;
    }
    const headerLength = moveHeader(bytes, from, body, headersEnd);
    take(headerLength, end);
    headersEnd += headerLength;
    breaks += 1 + (at - body) - (end - start);
    from = at;
    start = end + 1;
  }
  return { at: from, breaks, headers: bytes.toString('latin1', 0, headersEnd) };
}
