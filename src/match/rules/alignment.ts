import { type Comparison, has, takenBy } from './comparison.js';
import { ANY } from './pattern.js';
import { ALPHABET, spell } from './proteins.js';

/** Three lines of one length: the protein's letters, the marker under them, and `^` under each error. */
export type Alignment = readonly [matched: string, marker: string, carets: string];

/** Stands in one line for a letter that only the other has. */
export const GAP = '-';

/** An element shows as its one letter, or `x`; a choice of letters as the one taken, in lower case, or `?`. */
function symbol(allowed: number, code: number, fits: boolean): string {
  if (allowed === ANY) return 'x';
  if (allowed > 0 && (allowed & (allowed - 1)) === 0) return ALPHABET.charAt(Math.log2(allowed));
  return fits ? ALPHABET.charAt(code).toLowerCase() : '?';
}

/** Lines a pattern up with residues, given what the element under each allows. */
export function underElements(
  residues: Uint8Array,
  sets: readonly number[],
  comparison: Comparison,
): Alignment {
  const fits = sets.map((allowed, at) => has(takenBy(allowed, comparison), residues[at] ?? 0));
  return [
    spell(residues),
    sets.map((allowed, at) => symbol(allowed, residues[at] ?? 0, fits[at] ?? false)).join(''),
    fits.map((fit) => (fit ? ' ' : '^')).join(''),
  ];
}

/** An alignment in SAM's extended CIGAR form, with the marker as the read: `8=1I8=`. */
export function cigar([matched, marker, carets]: Alignment): string {
  const operations = [...carets].map((caret, at) => {
    if (caret === ' ') return '=';
    return matched[at] === GAP ? 'I' : marker[at] === GAP ? 'D' : 'X';
  });
  return operations.join('').replace(/(.)\1*/g, (run, operation: string) => `${run.length}${operation}`);
}

/** An alignment cut into blocks of at most `width` columns, each of two lines, or three if it has an error. */
export function wrapped(alignment: Alignment, width: number): string[] {
  return Array.from({ length: Math.ceil(alignment[0].length / width) }, (_, block) =>
    alignment
      .map((line) => line.slice(block * width, (block + 1) * width))
      .join('\n')
      .trimEnd(),
  );
}
