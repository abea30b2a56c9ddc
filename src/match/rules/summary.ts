import type { Phrase, Value } from '../../language/phrase.js';
import type { Alignment } from './alignment.js';
import type { Overview } from './overview.js';
import type { Match } from './search.js';
import type { Track } from './tracks.js';

/** One result, ready to show. */
export interface Shown {
  readonly sentence: Phrase;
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

/** A place of a marker, ready to be shown on one line. */
export interface HitLine {
  /** Its name, or else its letters. */
  readonly marker: string;
  readonly match: Match;
  /** Both are empty if there is only one protein. */
  readonly protein: string;
  readonly description: string;
  /** The residues that a pattern stands for here. Empty for plain letters. */
  readonly matched: string;
  /** Only with the option `chance`. */
  readonly expected: number | undefined;
  /** Only if it has errors: that of an exact hit would say its marker twice. */
  readonly alignment: Alignment | undefined;
}

/** Where a marker would lie, or lie better, with other options. */
export interface Retry {
  /** The options, as they are typed. */
  readonly options: string;
  readonly hit: HitLine;
}

/** How many markers were found, and which were not. */
export interface Totals {
  readonly found: number;
  readonly exact: number;
  /** The names or letters of the first few others, with a count of the rest. */
  readonly missed: readonly Value[];
  /** The first few markers that were missed or have errors, the missed ones first. */
  readonly doubtful: readonly { readonly number: number; readonly errors: number | undefined }[];
  readonly retries: readonly Retry[];
  /** Whether one marker fits better than all the others. */
  readonly singlesOut: boolean;
}

/** What a person sees of a search of any size. It is plain data, and small. */
export interface MatchSummary extends Overview {
  readonly kind: 'matches';
  readonly rows: number;
  readonly matches: number;
  /** A few results in one protein are all `shown` in full. Anything larger has `totals` and `hits` instead. */
  readonly shown: readonly Shown[];
  readonly totals: Totals | undefined;
  readonly hits: readonly HitLine[];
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
