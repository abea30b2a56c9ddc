import { phrase, type Phrase } from '../../language/phrase.js';
import { lengthOf, proteinCount, proteinName } from './proteins.js';
import type { Found, Match, Search } from './search.js';
import { Shortlist } from './shortlist.js';

/** More would make the picture taller than wide, and Discord would shrink it. */
const TRACKS = 8;
const MATCHES_ON_A_TRACK = 500;

/** The matches of one marker in one protein, for drawing. */
export interface Track {
  readonly marker: Phrase;
  /** Empty when there is only one. */
  readonly protein: string;
  readonly residues: number;
  /** The first few hundred of `total`. */
  readonly matches: readonly Match[];
  readonly total: number;
  readonly fewestErrors: number;
}

interface Gathered {
  readonly first: Found;
  readonly matches: Match[];
  rank: number;
  total: number;
  fewestErrors: number;
}

/** Gathers places into tracks, and keeps the few tracks whose places rank first. */
export class Tracks {
  readonly #search: Search;
  readonly #kept = new Shortlist<Gathered>(TRACKS);
  #latest: Gathered | undefined;
  #count = 0;

  constructor(search: Search) {
    this.#search = search;
  }

  add(found: Found, rank: number): void {
    const { number, match } = found;
    let track = this.#latest;
    if (track?.first.number !== number || track.first.match.protein !== match.protein) {
      this.#close();
      this.#count++;
      track = this.#latest = { first: found, matches: [], rank, total: 0, fewestErrors: match.errors };
    }
    if (track.total++ < MATCHES_ON_A_TRACK) track.matches.push(match);
    track.rank = Math.min(track.rank, rank);
    track.fewestErrors = Math.min(track.fewestErrors, match.errors);
  }

  /** The tracks that were kept, once all places are in, and whether there were others. */
  finish(): { tracks: Track[]; moreTracks: boolean } {
    this.#close();
    const { proteins, options } = this.#search;
    const kept = this.#kept.items;
    if (!options.each) kept.sort((one, other) => one.first.number - other.first.number);
    const tracks = kept.map(({ first: { number, match }, matches, total, fewestErrors }) => {
      const { name } = this.#search.marker(number);
      return {
        marker: name ? phrase('match-plot-marker', { number, name }) : phrase('match-title', { number }),
        protein: proteinCount(proteins) > 1 ? proteinName(proteins, match.protein) : '',
        residues: lengthOf(proteins, match.protein),
        matches,
        total,
        fewestErrors,
      };
    });
    return { tracks, moreTracks: this.#count > TRACKS };
  }

  #close(): void {
    if (this.#latest) this.#kept.add(this.#latest.rank, this.#latest);
    this.#latest = undefined;
  }
}
