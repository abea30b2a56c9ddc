import type { Cell, ExtraSheet } from '../../files/cell.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import { MarkerPlaces } from './marker-places.js';
import {
  descriptionOf,
  markersNamed,
  NAME_LENGTH,
  type Overview,
  overviewOf,
  withoutPlace,
} from './overview.js';
import { endOf, proteinCount, proteinName, spell, startOf } from './proteins.js';
import { type Found, isPlace, type SearchResult, type Search } from './search.js';
import { Shortlist } from './shortlist.js';
import type { Totals } from './summary.js';
import { isLarge, totalsOf } from './totals.js';

const PROTEINS_SHOWN = 6;
/** The letters of a longer protein would not fit in a picture. */
const MOST_LETTERS_SHOWN = 2000;
/** A picture tells no more parts of a protein apart than this. */
const RESOLUTION = MOST_LETTERS_SHOWN;

/** How much of one protein the markers cover. */
export interface Covered {
  /** Empty if it is the only protein and has none. */
  readonly name: string;
  readonly length: number;
  readonly covered: number;
  /** To one decimal place. */
  readonly percent: number;
  /** How many markers lie in it, and how many of those lie in no other protein. */
  readonly markers: number;
  readonly unique: number;
}

/** The same, ready to show. */
export interface ShownCoverage extends Covered {
  readonly description: string;
  /** The positions from and before which it is covered. */
  readonly stretches: readonly (readonly [from: number, to: number])[];
  /** Empty if there are too many. */
  readonly letters: string;
}

/** What a person sees of the coverage of any number of proteins. */
export interface CoverageSummary extends Overview {
  readonly kind: 'coverage';
  readonly rows: number;
  /** One protein with a few markers needs none. */
  readonly totals: Totals | undefined;
  /** The few with the most residues covered. */
  readonly shown: readonly ShownCoverage[];
}

/** The columns of the results with `coverage`. */
export const COVERAGE_COLUMNS = ['protein', 'length', 'covered', 'percent', 'markers', 'unique'];

/** A protein as a row under `COVERAGE_COLUMNS`. */
export const coverageCells = ({ name, length, covered, percent, markers, unique }: Covered): Cell[] => [
  name || null,
  length,
  covered,
  percent,
  markers,
  unique,
];

/** "P1 has 30 of 120 residues covered (25%) by 3 markers, 2 of them unique." */
export const coverageSentence = (
  { name, length, covered, percent, markers, unique }: Covered,
  dna: boolean,
): Phrase =>
  phrase('match-covered', {
    ...{ dna, length, covered, percent, unique },
    protein: name || phrase('match-unnamed', { dna }),
    markers: phrase('match-marker-count', { count: markers }),
  });

/**
 * Watches the results of a search go by, and works out how much of each protein they cover. Only a marker's places with
 * its fewest errors count, and no inexact one that chance explains.
 */
export class Coverage {
  readonly #search: Search;
  /** 1 at the offset of each residue that is covered. */
  readonly #marks: Uint8Array;
  /** For each protein, how many markers lie in it. */
  readonly #markers: Uint32Array;
  /** For each marker, in how many proteins it lies, and the latest of those. */
  readonly #proteins: Uint32Array;
  readonly #latest: Int32Array;
  /** 1 for each marker that has a place, whether or not it counts. */
  readonly #placed: Uint32Array;
  readonly #places: MarkerPlaces;
  /** The best inexact places so far of the marker in hand, which a better one may yet replace. */
  #held: Found[] = [];

  constructor(search: Search) {
    this.#search = search;
    this.#places = new MarkerPlaces(search);
    this.#marks = new Uint8Array(search.proteins.residues.length);
    this.#markers = new Uint32Array(proteinCount(search.proteins));
    this.#proteins = new Uint32Array(search.markers.length);
    this.#latest = new Int32Array(search.markers.length).fill(-1);
    this.#placed = new Uint32Array(search.markers.length);
  }

  /** Takes the next result. They must come by marker, and then by place. */
  add(result: SearchResult): void {
    if (!isPlace(result)) return;
    const { number, match } = result;
    if (this.#held.length > 0 && this.#held[0]?.number !== number) this.#countHeld();
    this.#placed[number - 1] = 1;
    const hasExact = this.#proteins[number - 1] !== 0;
    const fewest = this.#held[0]?.match.errors ?? (hasExact ? 0 : Infinity);
    if (match.errors > fewest) return;
    if (match.errors < fewest) this.#held = [];
    if (match.errors === 0) this.#count(result);
    else if (!this.#search.isByChance(result)) this.#held.push(result);
  }

  #countHeld(): void {
    for (const found of this.#held.splice(0)) this.#count(found);
  }

  #count(found: Found): void {
    const { protein, position, length } = found.match;
    this.#places.add(found);
    const offset = startOf(this.#search.proteins, protein) + position;
    this.#marks.fill(1, offset, offset + length);
    const marker = found.number - 1;
    if (this.#latest[marker] === protein) return;
    this.#latest[marker] = protein;
    increment(this.#proteins, marker);
    increment(this.#markers, protein);
  }

  /** Each protein that is hit, in order. */
  *rows(): Generator<Covered & { readonly protein: number }> {
    this.#countHeld();
    const uniques = new Uint32Array(this.#markers.length);
    for (const [marker, protein] of this.#latest.entries())
      if (this.#proteins[marker] === 1) increment(uniques, protein);
    for (const [protein, markers] of this.#markers.entries()) {
      if (markers === 0) continue;
      const marks = this.#marksOf(protein);
      const { length } = marks;
      const covered = marks.reduce((sum, mark) => sum + mark, 0);
      const percent = Math.round((1000 * covered) / length) / 10;
      const name = proteinName(this.#search.proteins, protein);
      yield { protein, name, length, covered, percent, markers, unique: uniques[protein] ?? 0 };
    }
  }

  /** What the rows do not show: the markers that lie nowhere or only by chance, and that some were given twice. */
  notes(): Phrase[] {
    this.#countHeld();
    const { markers, options } = this.#search;
    const sequences = markers
      .map(({ sequence }) => (options.il ? sequence.replaceAll('I', 'L') : sequence))
      .filter(Boolean);
    const count = sequences.length - new Set(sequences).size;
    const without = withoutPlace(this.#search, this.#placed);
    const byChance = markersNamed(
      this.#search,
      (index) => this.#placed[index] === 1 && this.#proteins[index] === 0,
    );
    return [
      ...(without ? [without] : []),
      ...(byChance.count > 0 ? [phrase('match-only-by-chance', byChance)] : []),
      ...(count > 0 ? [phrase('match-repeated-markers', { count })] : []),
    ];
  }

  /** Each marker, with where it lies or that it lies nowhere. */
  markerSheet(otherHeadings: readonly string[]): ExtraSheet {
    this.#countHeld();
    return this.#places.sheet(otherHeadings, (number) => this.#placed[number - 1] === 1);
  }

  summary(): CoverageSummary {
    const { proteins } = this.#search;
    const most = new Shortlist<Covered & { readonly protein: number }>(PROTEINS_SHOWN);
    for (const row of this.rows()) most.add(-row.covered, row);
    const shown = most.items.map(({ protein, ...row }) => ({
      ...row,
      name: clip(row.name, NAME_LENGTH),
      description: descriptionOf(proteins, protein),
      stretches: stretchesOf(this.#marksOf(protein)),
      letters:
        row.length > MOST_LETTERS_SHOWN
          ? ''
          : spell(proteins.residues, startOf(proteins, protein), endOf(proteins, protein)),
    }));
    return {
      kind: 'coverage',
      ...overviewOf(this.#search),
      rows: this.#markers.filter(Boolean).length,
      totals: isLarge(this.#search)
        ? totalsOf(this.#search, (number) => this.#places.errorsOf(number))
        : undefined,
      shown,
    };
  }

  #marksOf(protein: number): Uint8Array {
    const { proteins } = this.#search;
    return this.#marks.subarray(startOf(proteins, protein), endOf(proteins, protein));
  }
}

function increment(counts: Uint32Array, index: number): void {
  counts[index] = (counts[index] ?? 0) + 1;
}

/** The runs of marks. Two that are too close to tell apart in a picture are joined. */
function stretchesOf(marks: Uint8Array): [from: number, to: number][] {
  const stretches: [number, number][] = [];
  for (let from = marks.indexOf(1), to; from >= 0; from = marks.indexOf(1, to)) {
    to = marks.indexOf(0, from);
    if (to < 0) to = marks.length;
    const last = stretches.at(-1);
    if (last && from - last[1] < marks.length / RESOLUTION) last[1] = to;
    else stretches.push([from, to]);
  }
  return stretches;
}
