import type { Cell, ExtraSheet } from '../../files/cell.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { proteinName } from './proteins.js';
import type { Found, Match, Search } from './search.js';
import { errorCount } from './sentences.js';

/** A short marker may lie in thousands of places, and a cell has room for only some. */
const PLACES_KEPT = 50;

/** The places at which each marker counts towards coverage. */
export class MarkerPlaces {
  readonly #search: Search;
  readonly #places = new Map<number, { readonly first: Match[]; total: number }>();

  constructor(search: Search) {
    this.#search = search;
  }

  add({ number, match }: Found): void {
    const places = this.#places.get(number);
    if (!places) this.#places.set(number, { first: [match], total: 1 });
    else if (places.total++ < PLACES_KEPT) places.first.push(match);
  }

  /** How many errors a marker has, if it lies anywhere. */
  errorsOf(number: number): number | undefined {
    return this.#places.get(number)?.first[0]?.errors;
  }

  /**
   * A sheet with one row for each marker, so that it lines up with the person's own table, whose other columns it keeps.
   * `fits` says whether a marker has a place at all, even one that does not count.
   */
  sheet(otherHeadings: readonly string[], fits: (number: number) => boolean): ExtraSheet {
    const { markers, options } = this.#search;
    const place = ['protein', 'start', 'end', ...(options.dna ? ['strand'] : []), 'errors'];
    return {
      name: phrase('workbook-markers'),
      headings: ['marker', 'name', 'sequence', 'places', ...place, 'elsewhere', 'note', ...otherHeadings],
      rows: markers.map(({ name, sequence, others = [] }, index) => {
        const { first: [match, ...rest] = [], total = 0 } = this.#places.get(index + 1) ?? {};
        const elsewhere = [...rest.map((one) => this.#spelt(one)), ...(total > PLACES_KEPT ? ['…'] : [])];
        return [
          ...[index + 1, name || null, sequence || null, total],
          ...(match ? this.#cells(match) : place.map(() => null)),
          elsewhere.join('; ') || null,
          match ? null : this.#whyNowhere(sequence, fits(index + 1)),
          ...others,
        ];
      }),
    };
  }

  #cells({ protein, position, length, strand, errors }: Match): Cell[] {
    const { proteins, options } = this.#search;
    const name = proteinName(proteins, protein) || null;
    return [name, position + 1, position + length, ...(options.dna ? [strand ?? null] : []), errors];
  }

  /** "P1 3-10", or "P1 3-10 (-)" on the other strand. */
  #spelt({ protein, position, length, strand }: Match): string {
    const name = proteinName(this.#search.proteins, protein);
    return `${name} ${position + 1}-${position + length}${strand === '-' ? ' (-)' : ''}`.trim();
  }

  #whyNowhere(sequence: string, fits: boolean): Phrase {
    if (!sequence) return phrase('match-note-empty');
    if (fits) return phrase('match-note-not-counted');
    return phrase('match-note-nowhere', { errors: errorCount(this.#search.options.maxErrors ?? 0) });
  }
}
