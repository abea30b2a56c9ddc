import { fit } from './fit.js';
import type { Marker } from './marker.js';
import type { Piece, PieceIndex } from './piece-index.js';
import { endOf, lengthOf, proteinAt, type Proteins, startOf } from './proteins.js';
import { type Hit, type KernelFactory, Scanner } from './scanner.js';

/** Where a marker lies. Proteins and positions count from 0. */
export interface Match {
  readonly protein: number;
  readonly position: number;
  readonly length: number;
  readonly errors: number;
}

/** Finds the first place from `from` on that has at most `limit` errors and lies inside one protein. */
type Next = (from: number, limit: number) => Hit | undefined;

const emptyMatch = (protein = 0): Match => ({ protein, position: 0, length: 0, errors: 0 });

/** Finds markers in proteins: in all of them, or `only` in one. The index changes nothing but the speed. */
export class Matcher {
  readonly #proteins: Proteins;
  readonly #scanner: Scanner;
  readonly #index: PieceIndex | undefined;

  constructor(proteins: Proteins, kernel: KernelFactory, index?: PieceIndex) {
    this.#proteins = proteins;
    this.#scanner = new Scanner(proteins.residues, kernel);
    this.#index = index;
  }

  /** The match with the fewest errors, and the first of those; undefined if the marker fits nowhere. */
  best(marker: Marker, only?: number): Match | undefined {
    if (!marker.sequence) return emptyMatch(only);
    const next = this.#scan(marker, only);
    let best: Hit | undefined;
    // Every place with fewer errors than this has been seen.
    let floor = 0;
    for (const piece of this.#pieces(marker, only)) {
      this.#lookUp(marker, piece, best?.errors ?? marker.sequence.length, (hit) => {
        if (!best || hit.errors < best.errors || hit.place < best.place) best = hit;
        return best.errors;
      });
      floor++;
      if (best && best.errors < floor) return this.#match(marker, best);
    }
    for (let hit = next(0, best?.errors ?? Infinity); hit; hit = next(hit.place + 1, hit.errors - 1)) {
      best = hit;
      if (hit.errors === floor) break;
    }
    return best && this.#match(marker, best);
  }

  /** Every match with at most `limit` errors, in order. Finish with one marker before starting on another. */
  *within(marker: Marker, limit: number, only?: number): Generator<Match, void, void> {
    if (!marker.sequence) return yield emptyMatch(only);
    const next = this.#scan(marker, only);
    const pieces = this.#pieces(marker, only);
    if (pieces.length <= limit) {
      for (let hit = next(0, limit); hit; hit = next(hit.place + 1, limit)) yield this.#match(marker, hit);
      return;
    }
    const hits = new Map<number, Hit>();
    for (const piece of pieces.slice(0, limit + 1)) {
      this.#lookUp(marker, piece, limit, (hit) => {
        hits.set(hit.place, hit);
        return limit;
      });
    }
    for (const hit of [...hits.values()].sort((one, other) => one.place - other.place)) {
      yield this.#match(marker, hit);
    }
  }

  #scan({ sequence, pattern }: Marker, only: number | undefined): Next {
    const proteins = this.#proteins;
    const start = startOf(proteins, only ?? 0);
    const last = only ?? proteins.names.length - 1;
    const end = endOf(proteins, last);
    if (pattern) {
      const scan = this.#scanner.pattern(pattern);
      return (from, limit) => scan(Math.max(from, start), end, limit);
    }
    const scan = this.#scanner.letters(sequence);
    const to = end - sequence.length + 1;
    return (from, limit) => {
      let hit = scan(Math.max(from, start), to, limit);
      while (hit) {
        let protein = only ?? proteinAt(proteins, hit.place);
        if (hit.place + sequence.length <= endOf(proteins, protein)) break;
        do protein++;
        while (protein <= last && lengthOf(proteins, protein) < sequence.length);
        hit = scan(startOf(proteins, protein), to, limit);
      }
      return hit;
    };
  }

  #pieces({ sequence, pattern }: Marker, only: number | undefined): Piece[] {
    return this.#index && !pattern && only === undefined ? this.#index.piecesOf(sequence) : [];
  }

  /** Tries the marker wherever one of its pieces occurs. `found` takes each hit, and gives the next limit. */
  #lookUp({ sequence }: Marker, { offset, places }: Piece, limit: number, found: (hit: Hit) => number): void {
    for (let index = 0; index < places.length; index++) {
      const place = (places[index] ?? 0) - offset;
      if (place < 1) continue;
      const errors = this.#scanner.errorsAt(place, limit);
      if (errors > limit) continue;
      const edge = endOf(this.#proteins, proteinAt(this.#proteins, place));
      if (place + sequence.length <= edge) limit = found({ place, errors });
    }
  }

  #match({ sequence, pattern }: Marker, { place, errors }: Hit): Match {
    const proteins = this.#proteins;
    const protein = proteinAt(proteins, place);
    const { length } = pattern
      ? fit(pattern, proteins.residues.subarray(place, endOf(proteins, protein)))
      : sequence;
    return { protein, position: place - startOf(proteins, protein), length, errors };
  }
}
