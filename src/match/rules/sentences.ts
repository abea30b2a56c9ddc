import { phrase, type Phrase, type Value } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import { proteinCount, proteinName } from './proteins.js';
import { type Found, isPlace, type Match, type SearchResult, type Search } from './search.js';

const MISSES = {
  long: ['match-too-long', 'match-too-long-for'],
  anchored: ['match-anchored', 'match-anchored-for'],
  errors: ['match-none', 'match-none-in'],
} as const;
const PLACES = {
  '+': ['match-found', 'match-found-in'],
  '-': ['match-found-reversed', 'match-found-reversed-in'],
} as const;

/** "1 error", "2 errors". */
export const errorCount = (errors: number): Phrase => phrase('match-errors', { errors });

/** An expected number of places, to the three digits that mean anything. */
export const roundedChance = (expected: number): number => Number(expected.toPrecision(3));

/** The first few of `total` items, and "5 more" for the rest. */
export const withMore = (items: readonly Value[], total: number): Value[] =>
  total > items.length ? [...items, phrase('match-more', { count: total - items.length })] : [...items];

/** "Searching: 40% done." */
export const progressSentence = (share: number): Phrase =>
  phrase('match-progress', { percent: Math.floor(100 * share) });

/** Puts the results of a search into words. */
export class Sentences {
  readonly #search: Search;
  readonly #nameLength: number;
  readonly #lettersAsName: boolean;

  /** People's names for markers and proteins are cut to `nameLength`. With `lettersAsName`, a marker that has none goes by its letters. */
  constructor(search: Search, nameLength = Infinity, lettersAsName = false) {
    this.#lettersAsName = lettersAsName;
    this.#search = search;
    this.#nameLength = nameLength;
  }

  /** "Sequence 3", or "Sequence 3 (Spiff)". */
  title(number: number): Phrase {
    const marker = this.#search.marker(number);
    const name = clip(marker.name || (this.#lettersAsName ? marker.sequence : ''), this.#nameLength);
    return name ? phrase('match-title-named', { number, name }) : phrase('match-title', { number });
  }

  /** A protein's name, which is empty if it is the only one and has none. */
  name(protein: number): string {
    return clip(proteinName(this.#search.proteins, protein), this.#nameLength);
  }

  /** "Sequence 1 has 2 errors at position 2." It names the protein when there are several. */
  place({ number, match }: Found): Phrase {
    const protein = this.#nameAmongSeveral(match.protein);
    const values = {
      marker: this.title(number),
      errors: errorCount(match.errors),
      position: match.position,
      protein,
    };
    return phrase(PLACES[match.strand ?? '+'][protein ? 1 : 0], values);
  }

  /** The same, with how often chance gives that if it was asked for; or why there is no match. */
  result(result: SearchResult): Phrase {
    const search = this.#search;
    const { number, match, only } = result;
    if (typeof match === 'string') {
      const [protein, errors] = [this.#nameAmongSeveral(only), errorCount(search.options.maxErrors ?? 0)];
      return phrase(MISSES[match][protein ? 1 : 0], { marker: this.title(number), errors, protein });
    }
    const sentence = this.place({ ...result, match });
    if (!search.options.chance || !isPlace(result)) return sentence;
    return phrase('match-with-expected', { sentence, expected: roundedChance(search.expected(result)) });
  }

  /** "residues 3–10", counted from 1. */
  range({ position, length }: Match): Phrase {
    const values = { dna: this.#search.options.dna, start: position + 1, end: position + length };
    return phrase(length === 1 ? 'match-residue' : 'match-residues', values);
  }

  /** "Sequence 3, with 0 errors in 5 letters". */
  closeness({ number, match }: Found): Phrase {
    const { letters } = this.#search.finder(number);
    return phrase('match-closeness', {
      marker: this.title(number),
      errors: errorCount(match.errors),
      letters,
    });
  }

  /** "The closest marker is Sequence 3, with 0 errors in 5 letters", or that there is none: for all, or `only` one protein. */
  verdict(closest: Found | undefined, only?: number): Phrase {
    const protein = only === undefined ? '' : this.name(only);
    if (!closest) return protein ? phrase('match-no-family-for', { protein }) : phrase('match-no-family');
    return phrase(protein ? 'match-closest-to' : 'match-closest', {
      protein,
      closeness: this.closeness(closest),
    });
  }

  /** "Sequence 2 with 4 errors", as an example of what is no better than chance. */
  byChance({ number, match, only }: Found): Phrase {
    const protein = this.#nameAmongSeveral(only);
    const values = { marker: this.title(number), errors: errorCount(match.errors), protein };
    return phrase(protein ? 'match-by-chance-in' : 'match-by-chance', values);
  }

  #nameAmongSeveral(protein: number | undefined): string {
    return protein !== undefined && proteinCount(this.#search.proteins) > 1 ? this.name(protein) : '';
  }
}
