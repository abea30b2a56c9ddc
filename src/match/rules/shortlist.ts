/** Keeps the few items of the lowest rank out of any number, and the earliest of equals. */
export class Shortlist<Item> {
  readonly #size: number;
  readonly #entries: { readonly rank: number; readonly item: Item }[] = [];

  constructor(size: number) {
    this.#size = size;
  }

  add(rank: number, item: Item): void {
    const entries = this.#entries;
    if (rank >= (entries[this.#size - 1]?.rank ?? Infinity)) return;
    entries.splice(entries.findLastIndex((entry) => entry.rank <= rank) + 1, 0, { rank, item });
    entries.splice(this.#size);
  }

  /** By rank. */
  get items(): Item[] {
    return this.#entries.map(({ item }) => item);
  }
}
