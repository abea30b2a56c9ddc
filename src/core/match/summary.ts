import { clip } from '../prose.js';
import { align, type Alignment } from './alignment.js';
import type { Match } from './matcher.js';
import { lengthOf, proteinName, residueCount } from './proteins.js';
import { type Found, isCloser, isFound, type Result, type Search, type SearchOptions } from './search.js';
import { closeness, markerTitle, residueRange, sentence } from './sentences.js';

const FIRST = 10;
/** More would make the picture taller than wide, and Discord would shrink it. */
const TRACKS = 8;
const FAMILY_NAMES = 3;
const MATCHES_ON_A_TRACK = 500;

/** One result, ready to show. */
export interface Shown {
  readonly sentence: string;
  /** Missing when there is no match, or the marker is empty. */
  readonly detail?: { readonly range: string; readonly alignment: Alignment; readonly isPattern: boolean };
}

/** The matches of one marker in one protein, for drawing. */
export interface Track {
  readonly marker: string;
  /** Empty when there is only one. */
  readonly protein: string;
  readonly residues: number;
  /** The first few hundred of `total`. */
  readonly matches: Match[];
  total: number;
  fewestErrors: number;
}

/** The proteins that have one marker as their closest. */
export interface Family {
  readonly marker: string;
  /** The names of the first few of `total`. */
  readonly proteins: string[];
  total: number;
}

/** What a person sees of a search of any size. It is plain data, and small. */
export interface MatchSummary extends SearchOptions {
  readonly proteins: number;
  /** The protein's name, if there is only one and it has one. */
  readonly protein: string;
  readonly residues: number;
  readonly markers: number;
  readonly rows: number;
  readonly matches: number;
  readonly first: readonly Shown[];
  /** The first few. */
  readonly tracks: readonly Track[];
  readonly moreTracks: boolean;
  /** "Sequence 3, with 0 errors in 5 letters". */
  readonly closest: string | undefined;
  /** With `each`, the largest few of `familyCount`. */
  readonly families: readonly Family[];
  readonly familyCount: number;
}

/** Watches the results of a search go by, and keeps what its summary needs. */
export class MatchTally {
  readonly #search: Search;
  readonly #first: Result[] = [];
  readonly #tracks: Track[] = [];
  readonly #families = new Map<number, Family>();
  #rows = 0;
  #matches = 0;
  #trackCount = 0;
  #previous: Found | undefined;
  #closest: Found | undefined;

  constructor(search: Search) {
    this.#search = search;
  }

  /** The match with the lowest share of errors so far. */
  get closest(): Found | undefined {
    return this.#closest;
  }

  add(result: Result): void {
    if (this.#rows++ < FIRST) this.#first.push(result);
    if (!isFound(result)) return;
    this.#matches++;
    if (isCloser(result.match, this.#closest?.match)) this.#closest = result;
    if (result.closest) this.#addToFamily(result);
    if (result.match.length > 0) this.#addToTrack(result);
  }

  summary(): MatchSummary {
    const { proteins, markers, maxErrors, each } = this.#search;
    return {
      maxErrors,
      each,
      proteins: proteins.names.length,
      protein: proteins.names.length > 1 ? '' : clip(proteinName(proteins, 0), 60),
      residues: residueCount(proteins),
      markers: markers.length,
      rows: this.#rows,
      matches: this.#matches,
      first: this.#first.map((result) => this.#show(result)),
      tracks: this.#tracks,
      moreTracks: this.#trackCount > TRACKS,
      closest: this.#closest && closeness(withShortName(this.#closest)),
      families: [...this.#families.values()].sort((one, other) => other.total - one.total).slice(0, FIRST),
      familyCount: this.#families.size,
    };
  }

  #show(result: Result): Shown {
    const shown = { sentence: clip(sentence(this.#search, withShortName(result)), 240) };
    if (!isFound(result) || result.match.length === 0) return shown;
    const alignment = align(this.#search.proteins, result);
    return {
      ...shown,
      detail: { range: residueRange(result.match), alignment, isPattern: Boolean(result.marker.pattern) },
    };
  }

  #addToFamily(found: Found): void {
    const family = this.#families.get(found.number) ?? { marker: markerTitle(found), proteins: [], total: 0 };
    this.#families.set(found.number, family);
    if (family.total++ < FAMILY_NAMES)
      family.proteins.push(proteinName(this.#search.proteins, found.match.protein));
  }

  #addToTrack(found: Found): void {
    const { proteins } = this.#search;
    const { match } = found;
    const isNew = found.number !== this.#previous?.number || match.protein !== this.#previous.match.protein;
    this.#previous = found;
    if (isNew && this.#trackCount++ < TRACKS) {
      this.#tracks.push({
        marker: found.marker.name ? `${found.number}. ${clip(found.marker.name, 60)}` : markerTitle(found),
        protein: proteins.names.length > 1 ? proteinName(proteins, match.protein) : '',
        residues: lengthOf(proteins, match.protein),
        matches: [],
        total: 0,
        fewestErrors: match.errors,
      });
    }
    const track = this.#tracks[this.#trackCount - 1];
    if (!track) return;
    if (track.total++ < MATCHES_ON_A_TRACK) track.matches.push(match);
    track.fewestErrors = Math.min(track.fewestErrors, match.errors);
  }
}

const withShortName = <R extends Result>(result: R): R => ({
  ...result,
  marker: { ...result.marker, name: clip(result.marker.name, 60) },
});
