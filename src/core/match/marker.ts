import type { Cell } from '../cell.js';
import type { Pattern } from './pattern.js';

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
