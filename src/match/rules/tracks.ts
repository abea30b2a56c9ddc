import { phrase, type Phrase } from '../../language/phrase.js';
import { lengthOf, proteinCount, proteinName } from './proteins.js';
import type { Found, Match, Search } from './search.js';
import { Shortlist } from './shortlist.js';

/** More would make the picture taller than wide, and Discord would shrink it. */
const TRACKS = 8;
const MATCHES_ON_A_TRACK = 500;

/** The matches of one marker, or of all of many, in one protein, for drawing. */
export interface Track {
  /** Its title, or how many there are. */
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
  markers: number;
  latestNumber: number;
  rank: number;
  total: number;
  fewestErrors: number;
}

/** Gathers places into tracks, and keeps the few tracks whose places rank first. */
export class Tracks {
  readonly #search: Search;
  readonly #kept = new Shortlist<Gathered>(TRACKS);
  readonly #byProtein: boolean;
  /** The tracks that may yet grow, by their protein. */
  readonly #open = new Map<number, Gathered>();
  #count = 0;

  /** `byProtein` puts all the markers of a protein on one track, and keeps the tracks that have the most. */
  constructor(search: Search, byProtein: boolean) {
    this.#search = search;
    this.#byProtein = byProtein;
  }

  add(found: Found, rank: number): void {
    const { number, match } = found;
    let track = this.#open.get(match.protein);
    if (!track || (!this.#byProtein && track.latestNumber !== number)) {
      if (!this.#byProtein) this.#close();
      this.#count++;
      track = {
        first: found,
        matches: [],
        markers: 0,
        latestNumber: 0,
        rank,
        total: 0,
        fewestErrors: match.errors,
      };
      this.#open.set(match.protein, track);
    }
    if (track.latestNumber !== number) track.markers++;
    track.latestNumber = number;
    if (track.total++ < MATCHES_ON_A_TRACK) track.matches.push(match);
    track.rank = Math.min(track.rank, rank);
    track.fewestErrors = Math.min(track.fewestErrors, match.errors);
  }

  /** The tracks that were kept, once all places are in, and whether there were others. */
  finish(): { tracks: Track[]; moreTracks: boolean } {
    this.#close();
    const { proteins, options } = this.#search;
    const kept = this.#kept.items;
    if (!options.each && !this.#byProtein) kept.sort((one, other) => one.first.number - other.first.number);
    const tracks = kept.map(({ first: { number, match }, matches, markers, total, fewestErrors }) => {
      const { name } = this.#search.marker(number);
      const title = name ? phrase('match-plot-marker', { number, name }) : phrase('match-title', { number });
      return {
        marker: markers > 1 ? phrase('match-marker-count', { count: markers }) : title,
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
    for (const track of this.#open.values())
      this.#kept.add(this.#byProtein ? -track.markers : track.rank, track);
    this.#open.clear();
  }
}
