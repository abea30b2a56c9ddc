import { type Alignment, GAP } from '../alignment.js';
import { has } from '../comparison.js';
import { ALPHABET } from '../proteins.js';
import type { Letters } from './letters.js';

/** One error outweighs any number of gaps, and a gap is an error too. */
const ERROR = 2 ** 14;
const GAP_COST = ERROR + 1;
const NEVER = 2 ** 30;

const [PAIR, INSERTION, DELETION] = [0, 1, 2];

/**
 * Lines a whole marker up with all of `residues`, with the fewest errors and then the fewest gaps, which are known to
 * be `gaps`. So only a narrow band of the table is filled. Of equal ways it takes that with its gaps furthest left.
 */
export function traceEdits(marker: Letters, residues: Uint8Array, gaps: number): Alignment {
  const { codes } = marker;
  const insertions = (gaps + codes.length - residues.length) / 2;
  // Cell `band` of a row pairs that many letters with `row + band − insertions` residues.
  const width = gaps + 1;
  const moves = new Uint8Array((codes.length + 1) * width).fill(DELETION, 0, width);
  const costs = Int32Array.from({ length: width + 1 }, (_, band) =>
    band < insertions || band === width ? NEVER : (band - insertions) * GAP_COST,
  );
  for (let row = 1; row <= codes.length; row++) {
    const set = marker.setAt(row - 1);
    const first = Math.max(insertions - row, 0);
    const last = Math.min(residues.length + insertions - row, gaps);
    for (let band = first, left = NEVER; band <= last; band++) {
      const residue = residues[row + band - insertions - 1];
      const paired = residue === undefined ? NEVER : (costs[band] ?? NEVER) + (has(set, residue) ? 0 : ERROR);
      const inserted = (costs[band + 1] ?? NEVER) + GAP_COST;
      left = costs[band] = Math.min(paired, inserted, left + GAP_COST);
      moves[row * width + band] = left === paired ? PAIR : left === inserted ? INSERTION : DELETION;
    }
  }

  let [matched, letters, carets] = ['', '', ''];
  for (let row = codes.length, column = residues.length; row > 0 || column > 0;) {
    const move = moves[row * width + column - row + insertions];
    const residue = move === INSERTION ? undefined : residues[--column];
    const letter = move === DELETION ? undefined : codes[--row];
    matched = (residue === undefined ? GAP : ALPHABET.charAt(residue)) + matched;
    letters = (letter === undefined ? GAP : ALPHABET.charAt(letter)) + letters;
    carets = (move === PAIR && has(marker.setAt(row), residue ?? 0) ? ' ' : '^') + carets;
  }
  return [matched, letters, carets];
}
