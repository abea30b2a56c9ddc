import { ALPHABET, EDGE, endOf, lengthOf, proteinCount, type Proteins, startOf } from './proteins.js';

/** What chance is measured against: proteins as long as those searched, of their letters drawn at random. */
export class Background {
  readonly #counts = new Uint32Array(ALPHABET.length);
  readonly #residues: number;
  /** The set of the codes that occur. */
  readonly #present: number;
  /** How many proteins there are of each length. */
  readonly #lengths = new Map<number, number>();
  readonly #starts = new Map<number, number>();

  /** That of all the proteins, or of `only` one. */
  constructor(proteins: Proteins, only?: number) {
    const [first, last] = [only ?? 0, only ?? proteinCount(proteins) - 1];
    const [from, to] = [startOf(proteins, first), endOf(proteins, last)];
    const { residues } = proteins;
    const counts = this.#counts;
    for (let offset = from; offset < to; offset++) {
      const code = residues[offset] ?? EDGE;
      counts[code] = (counts[code] ?? 0) + 1;
    }
    this.#present = counts.reduce(
      (set, count, code) => (count > 0 && code !== EDGE ? set | (1 << code) : set),
      0,
    );
    this.#residues = to - from - (last - first);
    for (let protein = first; protein <= last; protein++) {
      const length = lengthOf(proteins, protein);
      this.#lengths.set(length, (this.#lengths.get(length) ?? 0) + 1);
    }
  }

  /** How many proteins there are of each length. */
  get lengths(): ReadonlyMap<number, number> {
    return this.#lengths;
  }

  /** The share of the residues that are in a set of codes. */
  share(set: number): number {
    // A pattern's x and {P} take most codes, so the few that they lack are quicker to count.
    const lacking = this.#present & ~set;
    const count =
      lacking & (lacking - 1) ? this.#count(set & this.#present) : this.#residues - this.#count(lacking);
    return count && count / this.#residues;
  }

  /** At how many positions something of `length` residues fits. */
  starts(length: number): number {
    let starts = this.#starts.get(length);
    if (starts !== undefined) return starts;
    starts = 0;
    for (const [room, proteins] of this.#lengths) starts += Math.max(room - length + 1, 0) * proteins;
    this.#starts.set(length, starts);
    return starts;
  }

  /** How many proteins have from `shortest` to `longest` residues. */
  proteins(shortest: number, longest: number): number {
    let count = 0;
    for (const [length, proteins] of this.#lengths)
      if (length >= shortest && length <= longest) count += proteins;
    return count;
  }

  #count(set: number): number {
    let count = 0;
    for (let left = set; left !== 0; left &= left - 1)
      count += this.#counts[31 - Math.clz32(left & -left)] ?? 0;
    return count;
  }
}
