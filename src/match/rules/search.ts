import type { Alignment } from './alignment.js';
import { Chance, CHANCE_LEVEL } from './chance.js';
import { type Comparison, comparisonFor, reverseComplement } from './comparison.js';
import { compile } from './finders/compile.js';
import type { Finder, Fit } from './finders/finder.js';
import type { Marker } from './marker.js';
import { checkMarkers, type SearchOptions } from './options.js';
import { type Proteins, startOf } from './proteins.js';

/** What to look for, where and how. It is plain data, so it can cross between threads. */
export interface Query {
  readonly proteins: Proteins;
  readonly markers: readonly Marker[];
  readonly options: SearchOptions;
}

/** Where a marker lies. Proteins and positions count from 0, on the strand that was given. */
export interface Match extends Fit {
  readonly protein: number;
  readonly position: number;
}

/** Why a marker has no match: it is too long, its anchors are too far apart, or it has too many errors. */
export type Miss = 'long' | 'anchored' | 'errors';

/** One row of the answer. It is plain data too. */
export interface SearchResult {
  /** The marker's number, from 1. */
  readonly number: number;
  /** With `each`, the protein that was searched. */
  readonly only: number | undefined;
  readonly match: Match | Miss;
  /** With `each`, whether this is the match of its protein's closest marker. */
  readonly closest: boolean;
}

/** A result that has a match. */
export type Found = SearchResult & { readonly match: Match };

/** Whether a result has a match. */
export const isFound = (result: SearchResult): result is Found => typeof result.match !== 'string';

/** Whether a result has a match that covers any residues, which that of an empty marker does not. */
export const isPlace = (result: SearchResult): result is Found => isFound(result) && result.match.length > 0;

/** A query with its markers compiled. It answers questions about its results, which `results` finds. */
export class Search implements Query {
  readonly proteins: Proteins;
  readonly markers: readonly Marker[];
  readonly options: SearchOptions;
  readonly comparison: Comparison;
  readonly finders: readonly Finder[];
  readonly #chance: Chance;

  /** A marker that does not go with the options is a `Mistake`. */
  constructor({ proteins, markers, options }: Query) {
    checkMarkers(markers, options);
    this.proteins = proteins;
    this.markers = markers;
    this.options = options;
    this.comparison = comparisonFor(options);
    this.finders = markers.map((marker) => compile(marker, this.comparison, options));
    this.#chance = new Chance(proteins, markers);
  }

  marker(number: number): Marker {
    return numbered(this.markers, number);
  }

  finder(number: number): Finder {
    return numbered(this.finders, number);
  }

  /** The residues of a match, read in the marker's direction. */
  residues({ protein, position, length, strand }: Match): Uint8Array {
    const offset = startOf(this.proteins, protein) + position;
    const residues = this.proteins.residues.subarray(offset, offset + length);
    return strand === '-' ? reverseComplement(residues) : residues;
  }

  align({ number, match }: Found): Alignment {
    return this.finder(number).align(this.residues(match), match);
  }

  /** How many places at least as good as this one are expected by chance. */
  expected({ number, match, only }: Found): number {
    return this.#chance.expected(this.finder(number), match.errors, only);
  }

  /** Whether a place is no better than chance. */
  isByChance(found: Found): boolean {
    return this.expected(found) >= CHANCE_LEVEL;
  }

  /** How many places with at most so many errors a marker is expected to have by chance, in all the proteins. */
  expectedPlaces(number: number, errors: number): number {
    return this.#chance.expected(this.finder(number), errors, undefined);
  }

  /**
   * Whether a match takes the place of the closest so far: it suggests a family, and has a lower share of errors in
   * the letters that are evidence, or the same share of more letters.
   */
  isCloser({ number, match, only }: Found, than: Found | undefined): boolean {
    const finder = this.finder(number);
    if (than) {
      const { letters } = this.finder(than.number);
      const difference = match.errors * letters - than.match.errors * finder.letters;
      if (difference > 0 || (difference === 0 && finder.letters <= letters)) return false;
    }
    return this.#chance.suggestsFamily(this.marker(number), finder, match.errors, only);
  }
}

function numbered<Item>(items: readonly Item[], number: number): Item {
  const item = items[number - 1];
  if (item === undefined) throw new Error(`There is no marker ${number}.`);
  return item;
}
