import { has } from '../comparison.js';
import type { Element } from '../pattern.js';

const NEVER = 2 ** 20;

/** Shared by all tables, since making these for each of a million matches would take longer than filling them. */
let cells = new Int32Array(0);
let errorsBefore = new Int32Array(0);
let queue = new Int32Array(0);

/**
 * The fewest errors with which each first few elements of a pattern cover each first few of some residues. It settles
 * how often each element repeats in a match, in time that grows with the pattern's length and not with its square.
 * A new table ends the one before.
 */
export class RepeatTable {
  readonly #elements: readonly Element[];
  readonly #residues: Uint8Array;
  /** The fewest residues that each first few elements cover. A row of the table begins there. */
  readonly #shortest = [0];
  readonly #width: number;

  constructor(elements: readonly Element[], residues: Uint8Array) {
    this.#elements = elements;
    this.#residues = residues;
    this.#width = elements.reduce((sum, { least, most }) => sum + most - least, 1);
    const size = (elements.length + 1) * this.#width;
    if (cells.length < size) cells = new Int32Array(size);
    if (queue.length <= residues.length) {
      [errorsBefore, queue] = [new Int32Array(residues.length + 1), new Int32Array(residues.length + 1)];
    }
    cells.fill(NEVER, 0, size)[0] = 0;
    elements.forEach((element, row) => this.#addRow(element, row));
  }

  /** The fewest errors with which the first `count` elements cover exactly `length` residues. */
  errors(count: number, length: number): number {
    const extra = length - (this.#shortest[count] ?? 0);
    return extra < 0 || extra >= this.#width ? NEVER : (cells[count * this.#width + extra] ?? NEVER);
  }

  /** How often each of those elements then repeats. A later element takes as many residues as it can. */
  repeats(count: number, length: number): number[] {
    const repeats: number[] = [];
    for (let row = count - 1; row >= 0; row--) {
      const { allowed = 0, least = 0, most = 0 } = this.#elements[row] ?? {};
      let taken = least;
      for (let times = 0, errors = 0; times <= Math.min(most, length); times++) {
        if (times >= least && this.errors(row, length - times) + errors === this.errors(row + 1, length))
          taken = times;
        errors += Number(!has(allowed, this.#residues[length - times - 1] ?? 0));
      }
      repeats.push(taken);
      length -= taken;
    }
    return repeats.reverse();
  }

  /** Each cell takes the best of a sliding range of the row before. `queue` holds those that can still be the best. */
  #addRow({ allowed, least, most }: Element, row: number): void {
    const residues = this.#residues;
    const width = this.#width;
    const first = this.#shortest[row] ?? 0;
    this.#shortest.push(first + least);
    const count = Math.min(width, residues.length - first - least + 1);
    for (let at = 0, errors = 0; at < count + least && count > 0; at++) {
      errorsBefore[at] = errors;
      errors += Number(!has(allowed, residues[first + at] ?? 0));
    }
    const worth = (extra: number): number => (cells[row * width + extra] ?? 0) - (errorsBefore[extra] ?? 0);
    for (let extra = 0, head = 0, tail = 0; extra < count; extra++) {
      while (tail > head && worth(queue[tail - 1] ?? 0) >= worth(extra)) tail--;
      queue[tail++] = extra;
      if ((queue[head] ?? 0) < extra - (most - least)) head++;
      cells[(row + 1) * width + extra] = worth(queue[head] ?? 0) + (errorsBefore[extra + least] ?? 0);
    }
  }
}
