import { Background } from './background.js';
import type { Finder } from './finders/finder.js';
import type { Marker } from './marker.js';
import type { Proteins } from './proteins.js';

/** A match that chance would give at least this often is no better than chance. */
export const CHANCE_LEVEL = 0.05;
/** A pattern is written to be lenient, so it must do better. */
const PATTERN_LEVEL = 0.01;

/** Says how often chance would give a match. Nothing is worked out until it is asked for. */
export class Chance {
  readonly #proteins: Proteins;
  readonly #plainMarkers: number;
  /** Questions come by protein and then by marker, so only the latest of each is remembered. */
  #scope: { readonly only: number | undefined; readonly background: Background } | undefined;
  #known: { readonly finder: Finder; readonly byErrors: number[] } | undefined;

  constructor(proteins: Proteins, markers: readonly Marker[]) {
    this.#proteins = proteins;
    this.#plainMarkers = markers.filter(({ sequence, pattern }) => sequence && !pattern).length;
  }

  /** How many places with at most so many errors are expected in all the proteins, or `only` in one. */
  expected(finder: Finder, errors: number, only: number | undefined): number {
    if (!this.#scope || this.#scope.only !== only) {
      this.#scope = { only, background: new Background(this.#proteins, only) };
      this.#known = undefined;
    }
    if (this.#known?.finder !== finder) this.#known = { finder, byErrors: [] };
    return (this.#known.byErrors[errors] ??= finder.expected(this.#scope.background, errors));
  }

  /** Whether a match is good enough to name a family by. The more plain markers are tried, the better one must be. */
  suggestsFamily({ pattern }: Marker, finder: Finder, errors: number, only: number | undefined): boolean {
    if (finder.letters === 0) return false;
    return pattern
      ? errors === 0 && this.expected(finder, 0, only) < PATTERN_LEVEL
      : this.expected(finder, errors, only) * this.#plainMarkers < CHANCE_LEVEL;
  }
}
