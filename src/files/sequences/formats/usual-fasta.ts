// Nearly every large file is FASTA with nothing but capitals under its headers. Such records need none of the checks
// that others get, and are read here in a fraction of the time. Any that this leaves are read by `records`.
import { EDGE } from '../../../core/match/proteins.js';

/** A name that is not PIR's, and perhaps a description. */
const HEADER = />(?!..;)([!-~]{1,1000})(?: ([!-~](?:[ -~]*[!-~])?))? *\n/y;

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
 * Reads the usual records that a text starts with, and gives where they end. Their codes go into `codes` from `start` on,
 * with an edge after each protein, and need no more room than the text. `take` is told where each protein ends.
 */
export function readUsualRecords(
  text: string,
  codes: Buffer,
  start: number,
  take: (name: string, description: string, end: number) => void,
): number {
  if (!text.startsWith('>')) return 0;
  // The first character beyond ASCII ends the reading, so until then a byte's index is its character's.
  const bytes = Buffer.from(text);
  for (let from = 0; ;) {
    HEADER.lastIndex = from;
    const header = HEADER.exec(text);
    if (!header) return from;
    const { at, end } = copyCapitals(bytes, HEADER.lastIndex, codes, start);
    if (at < text.length && !text.startsWith('\n>', at - 1)) {
      codes.fill(EDGE, start, end);
      return from;
    }
    take(header[1] ?? '', header[2] ?? '', end);
    from = at;
    start = end + 1;
  }
}
