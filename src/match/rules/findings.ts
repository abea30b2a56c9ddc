import { clip } from '../../language/prose.js';
import { type Found, isPlace, type Search, type SearchResult } from './search.js';
import { withMore } from './sentences.js';
import { Shortlist } from './shortlist.js';
import type { Totals } from './summary.js';

const HITS = 10;
const MISSES_NAMED = 12;
const NAME_LENGTH = 30;
/** More errors than any hit has. */
const NEXT_PLACE = 2 ** 20;

/** Says which markers were found, and keeps the best hits. It takes results marker by marker. */
export class Findings {
  readonly #search: Search;
  /** The fewest errors of each marker that was found, by its number. */
  readonly #fewest = new Map<number, number>();
  /** Every marker's best place comes before any marker's second. */
  readonly #hits = new Shortlist<Found>(HITS);
  #latest = { number: 0, places: new Shortlist<Found>(HITS) };

  constructor(search: Search) {
    this.#search = search;
  }

  /** Every marker has a best match. Unless a limit on errors was asked for, an inexact one that chance explains is no find. */
  add(result: SearchResult): void {
    if (!isPlace(result)) return;
    const { number, match } = result;
    if (this.#search.options.maxErrors === undefined && match.errors > 0 && this.#search.isByChance(result))
      return;
    if (number !== this.#latest.number) this.#turnTo(number);
    this.#latest.places.add(match.errors, result);
    this.#fewest.set(number, Math.min(match.errors, this.#fewest.get(number) ?? Infinity));
  }

  /** The best hits, those with the fewest errors first. */
  hits(): Found[] {
    this.#turnTo(0);
    return this.#hits.items.sort(
      (one, other) => one.match.errors - other.match.errors || one.number - other.number,
    );
  }

  totals(): Totals {
    const { markers } = this.#search;
    const missed = markers.flatMap(({ sequence }, index) =>
      sequence && !this.#fewest.has(index + 1) ? index + 1 : [],
    );
    const first = missed.slice(0, MISSES_NAMED);
    const names = first
      .map((number) => this.#search.marker(number))
      .map(({ name, sequence }) => clip(name || sequence, NAME_LENGTH));
    const shares = [...this.#fewest].map(
      ([number, errors]) => errors / (this.#search.finder(number).letters || 1),
    );
    const least = shares.reduce((one, other) => Math.min(one, other), Infinity);
    return {
      found: shares.length,
      exact: shares.filter((share) => share === 0).length,
      missed: { numbers: first, names: withMore(names, missed.length) },
      singlesOut: shares.filter((share) => share === least).length === 1,
    };
  }

  #turnTo(number: number): void {
    this.#latest.places.items.forEach((found, nth) =>
      this.#hits.add(nth * NEXT_PLACE + found.match.errors, found),
    );
    this.#latest = { number, places: new Shortlist<Found>(HITS) };
  }
}
