// Nearly every large file is FASTA with nothing but residues under its headers. Such records need none of the checks
// that others get, and are read here in a fraction of the time. Any that this leaves are read by `records`.
import { EDGE, STOP } from '../../../core/match/proteins.js';
import { CODES, dropFinalStops } from '../letters.js';

/** A name that is not PIR's, and perhaps a description, above a sequence that does not start as AlaGlySer does. */
const HEADER = />(?!..;)[!-~]{1,1000}(?: [!-~][ -~]*| *)\n(?!\n*[A-Z][a-z])/y;

const viewOf = ({ buffer, byteOffset, length }: Buffer): DataView => new DataView(buffer, byteOffset, length);

/** Whether a word's four bytes are all letters. The first sum sets a byte's top bit from `a` on, the second after `z`. */
function areLetters(word: number): boolean {
  const lower = word | 0x20202020;
  return ((~(lower + 0x1f1f1f1f) | (lower + 0x05050505) | lower) & 0x80808080) === 0;
}

/** Copies residues as codes, a letter's being its last five bits, across line ends. Gives where it stopped in each array. */
function copyResidues(
  bytes: DataView,
  from: number,
  codes: DataView,
  start: number,
): { at: number; end: number } {
  const length = bytes.byteLength;
  let at = from;
  let end = start;
  for (; at < length; at++) {
    for (; at + 4 < length && areLetters(bytes.getInt32(at, true)); at += 4, end += 4)
      codes.setInt32(end, bytes.getInt32(at, true) & 0x1f1f1f1f, true);
    const byte = bytes.getUint8(at);
    const code = CODES[byte] ?? 0;
    if (code <= STOP) codes.setUint8(end++, code);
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
  const [byteView, codeView] = [viewOf(bytes), viewOf(codes)];
  let [from, breaks, headersEnd] = [0, 0, 0];
  for (HEADER.lastIndex = 0; HEADER.test(text); HEADER.lastIndex = from) {
    const body = HEADER.lastIndex;
    const { at, end } = copyResidues(byteView, body, codeView, start);
    if (at < text.length && (bytes[at - 1] !== 0x0a || bytes[at] !== 0x3e)) {
      codes.fill(EDGE, start, end);
      break;
    }
    const headerLength = moveHeader(bytes, from, body, headersEnd);
    const proteinEnd = dropFinalStops(codes, start, end);
    take(headerLength, proteinEnd);
    headersEnd += headerLength;
    breaks += 1 + (at - body) - (end - start);
    from = at;
    start = proteinEnd + 1;
  }
  return { at: from, breaks, headers: bytes.toString('latin1', 0, headersEnd) };
}
