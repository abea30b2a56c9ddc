import type { Phrase, Value } from '../../language/phrase.js';
import type { Alignment } from './alignment.js';
import type { Overview } from './overview.js';
import type { Track } from './tracks.js';

/** One result, ready to show. */
export interface Shown {
  readonly sentence: Phrase;
  /** That of its protein, unless there is only one or an earlier result gave it. */
  readonly description: string;
  /** Missing when there is no match, or the marker is empty. */
  readonly detail?: { readonly range: Phrase; readonly alignment: Alignment; readonly isPattern: boolean };
}

/** The proteins that have one marker as their closest. */
export interface Family {
  readonly marker: Phrase;
  /** The names of the first few of `total`. */
  readonly proteins: string[];
  total: number;
}

/** That some matches are no better than chance. */
export interface ChanceWarning {
  readonly sentence: Phrase;
  /** Whether a search with gaps could do better for any of them. */
  readonly tryGaps: boolean;
}

/** How many places the markers have. */
export interface PlaceCounts {
  /** The few with the most, of the `withPlace` that have any. */
  readonly most: readonly { readonly marker: Phrase; readonly count: number }[];
  readonly withPlace: number;
  /** Names those with none. */
  readonly without: Phrase | undefined;
}

/** How many markers were found, and which were not. */
export interface Totals {
  readonly found: number;
  readonly exact: number;
  /** The first few of the others, and their names or letters with a count of the rest. */
  readonly missed: { readonly numbers: readonly number[]; readonly names: readonly Value[] };
  /** Whether one marker fits better than all the others. */
  readonly singlesOut: boolean;
}

/** Where a marker that was missed would lie with other options. */
export interface Retry {
  /** The options, as they are typed. */
  readonly options: string;
  readonly sentence: Phrase;
}

/** What a person sees of a search of any size. It is plain data, and small. */
export interface MatchSummary extends Overview {
  readonly kind: 'matches';
  readonly rows: number;
  readonly matches: number;
  /** A few markers in one protein are all shown and need none. Nor does `each`, whose answer is its families. */
  readonly totals: Totals | undefined;
  readonly retries: readonly Retry[];
  readonly shown: readonly Shown[];
  readonly counts: PlaceCounts;
  readonly tracks: readonly Track[];
  readonly moreTracks: boolean;
  /** "Sequence 3, with 0 errors in 5 letters", if any marker suggests a family. */
  readonly closest: Phrase | undefined;
  /** With `each`, the largest few of `familyCount`, and how many proteins are in none. */
  readonly families: readonly Family[];
  readonly familyCount: number;
  readonly withoutFamily: number;
  readonly chance: ChanceWarning | undefined;
}
