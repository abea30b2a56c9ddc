import { fit } from './fit.js';
import { allows, ANY, type Step } from './pattern.js';
import { ALPHABET, codeOf, endOf, type Proteins, spell, startOf } from './proteins.js';
import type { Found } from './search.js';

/** Three lines of one length: the protein's letters, the marker under them, and `^` under each error. */
export type Alignment = readonly [matched: string, marker: string, carets: string];

/** A step shows as its one letter, or `x`; a choice of letters as the one taken, in lower case, or `?`. */
function symbol(step: Step, code: number): string {
  const { allowed } = step;
  if (allowed === ANY) return 'x';
  if (allowed > 0 && (allowed & (allowed - 1)) === 0) return ALPHABET.charAt(Math.log2(allowed));
  return allows(step, code) ? ALPHABET.charAt(code).toLowerCase() : '?';
}

/** Lines a marker up with its match. */
export function align(proteins: Proteins, { marker, match }: Found): Alignment {
  const { protein, position, length } = match;
  const rest = proteins.residues.subarray(startOf(proteins, protein) + position, endOf(proteins, protein));
  const steps = marker.pattern
    ? fit(marker.pattern, rest)
    : [...marker.sequence].map((letter) => ({ allowed: 1 << codeOf(letter), optional: false }));
  return [
    spell(rest, 0, length),
    steps.map((step, at) => symbol(step, rest[at] ?? 0)).join(''),
    steps.map((step, at) => (allows(step, rest[at] ?? 0) ? ' ' : '^')).join(''),
  ];
}

/** An alignment cut into blocks of at most `width` columns, each of two lines, or three if it has an error. */
export function blocksOf(alignment: Alignment, width: number): string[] {
  return Array.from({ length: Math.ceil(alignment[0].length / width) }, (_, block) =>
    alignment
      .map((line) => line.slice(block * width, (block + 1) * width))
      .join('\n')
      .trimEnd(),
  );
}
