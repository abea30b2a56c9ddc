import type { Cell } from '../../files/cell.js';
import { encode, has, listedIn } from './comparison.js';
import type { Pattern } from './pattern.js';
import { ALPHABET } from './proteins.js';

/** The most letters that a marker may have, or a pattern may cover. */
export const MAX_MARKER_LETTERS = 5000;

/** What is looked for: plain letters, or a pattern. */
export interface Marker {
  /** People's text, or empty. */
  readonly name: string;
  /** Capital letters, or the pattern as it was typed. */
  readonly sequence: string;
  readonly pattern?: Pattern;
  /** The rest of its row, if it came from a table. */
  readonly others?: readonly Cell[];
}

/** The fewest residues that a marker can cover. */
export const shortest = ({ sequence, pattern }: Marker): number => pattern?.shortest ?? sequence.length;

/** The most residues that a marker can cover. */
export const longest = ({ sequence, pattern }: Marker): number => pattern?.longest ?? sequence.length;

/** What a marker counts for against the limit on work: its longest, times the lengths that it can take. */
export const weight = (marker: Marker): number => longest(marker) * (longest(marker) - shortest(marker) + 1);

const CODES = [...ALPHABET].map((_, code) => code);

/** The codes of the letters that are written in a marker. A pattern's `x` is not one. */
export const codesIn = ({ sequence, pattern }: Marker): Uint8Array =>
  pattern
    ? Uint8Array.from(
        pattern.elements.flatMap(({ allowed }) => CODES.filter((code) => has(listedIn(allowed), code))),
      )
    : encode(sequence);
