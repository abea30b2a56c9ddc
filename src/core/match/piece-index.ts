import { codeOf } from './proteins.js';

const PIECE = 3;
const KEYS = 1 << (5 * PIECE);

/** Looking at one place costs about as much as scanning this many. */
const LOOKUP_COST = 48;

/** Three letters of a marker: where in the marker they are, and every place that has them. */
export interface Piece {
  readonly offset: number;
  readonly places: Int32Array;
}

const withCode = (key: number, code: number): number => ((key << 5) | code) & (KEYS - 1);

/**
 * Where every three letters occur. An error spoils only one of a marker's pieces, so once `n` pieces have been
 * looked up, every place with fewer than `n` errors has been seen.
 */
export class PieceIndex {
  /** Where each key's places begin in `#places`. */
  readonly #starts = new Int32Array(KEYS + 1);
  readonly #places: Int32Array;

  constructor(residues: Uint8Array) {
    const starts = this.#starts;
    const places = (this.#places = new Int32Array(residues.length));
    for (let at = 0, key = 0; at < residues.length; at++) {
      key = withCode(key, residues[at] ?? 0);
      starts[key + 1] = (starts[key + 1] ?? 0) + 1;
    }
    for (let key = 1; key <= KEYS; key++) starts[key] = (starts[key] ?? 0) + (starts[key - 1] ?? 0);
    const next = starts.slice();
    for (let at = 0, key = 0; at < residues.length; at++) {
      key = withCode(key, residues[at] ?? 0);
      const slot = next[key] ?? 0;
      places[slot] = at - PIECE + 1;
      next[key] = slot + 1;
    }
  }

  /** A marker's pieces, rarest first, for as long as looking them up is cheaper than a scan. */
  piecesOf(letters: string): Piece[] {
    const pieces: Piece[] = [];
    for (let offset = 0; offset + PIECE <= letters.length; offset += PIECE) {
      let key = 0;
      for (let at = offset; at < offset + PIECE; at++) key = withCode(key, codeOf(letters.charAt(at)));
      pieces.push({ offset, places: this.#places.subarray(this.#starts[key], this.#starts[key + 1]) });
    }
    let budget = this.#places.length / LOOKUP_COST;
    return pieces
      .sort((one, other) => one.places.length - other.places.length)
      .filter(({ places }) => (budget -= places.length) >= 0);
  }
}
