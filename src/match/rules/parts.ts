import { weight } from './marker.js';
import { weightWith } from './options.js';
import { lengthsOf, proteinCount, residueCount, sizeOf } from './proteins.js';
import type { Search } from './search.js';

/** A run of a search's markers, or with `each` of its proteins, by their indexes. Parts can be searched apart. */
export interface Part {
  readonly from: number;
  readonly to: number;
}

/** Every part reads all the blocks again, which for many residues is worth it only for so many markers. */
const MARKERS_IN_A_PART = 4000;
const FEW_RESIDUES = 10_000_000;
/** More parts even out the threads' work, and keep the results that wait for their turn few. */
const MOST_PARTS_A_THREAD = 16;
const ROWS_IN_A_PART = 50_000;

/** Rough times, in seconds: to scan one residue for one letter, how many times that for a pattern, and to write a row. */
const [SCAN, PATTERN, ROW] = [1e-11, 10, 2e-6];
/** To judge the rows of a search, so many of its markers are enough. */
const SAMPLE = 20;

/** The part that is all of a search. */
export const wholeOf = ({ proteins, markers, options }: Search): Part => ({
  from: 0,
  to: options.each ? proteinCount(proteins) : markers.length,
});

const costsOf = ({ markers, options, proteins }: Search): number[] =>
  markers.map(
    (marker) =>
      1 + (marker.pattern ? PATTERN * weight(marker) : weightWith(options, marker, sizeOf(proteins))),
  );

/** About how long a search takes on one core with no index, if its places are as many as chance gives. */
export function roughSeconds(search: Search): number {
  const { proteins, markers, options } = search;
  const { maxErrors, each } = options;
  const scanning = SCAN * residueCount(proteins) * costsOf(search).reduce((sum, cost) => sum + cost, 0);
  const step = Math.ceil(markers.length / SAMPLE);
  let rows = markers.length * (each ? proteinCount(proteins) : 1);
  for (let index = 0; maxErrors !== undefined && index < markers.length; index += step) {
    rows += step * search.expectedPlaces(index + 1, maxErrors);
  }
  return scanning + ROW * rows;
}

/**
 * Cuts items into at most `rounds` runs for each thread. A round's runs cost about the same, and each round less than
 * the one before, so that no thread is left with much to do when the others have finished.
 */
function runsOf(costs: readonly number[], threads: number, rounds: number): Part[] {
  const sizeOf = (run: number): number => Math.max(rounds - Math.floor(run / threads), 1);
  const unit = costs.reduce((sum, cost) => sum + cost, 0) / ((threads * rounds * (rounds + 1)) / 2);
  const parts: Part[] = [];
  let [from, sum, cut] = [0, 0, unit * sizeOf(0)];
  costs.forEach((cost, index) => {
    if ((sum += cost) < cut && index < costs.length - 1) return;
    parts.push({ from, to: index + 1 });
    from = index + 1;
    cut += unit * sizeOf(parts.length);
  });
  return parts;
}

/** Cuts a search into parts for so many threads to share. Their results, end to end, are the search's. */
export function partsOf(search: Search, threads: number): Part[] {
  const { proteins, markers, options } = search;
  if (options.each) {
    const rows = markers.length * proteinCount(proteins);
    // A protein costs something however short it is, as each marker gives it a row.
    const mean = proteins.residues.length / proteinCount(proteins);
    return runsOf(
      Array.from(lengthsOf(proteins), (length) => mean + length),
      threads,
      Math.max(MOST_PARTS_A_THREAD, Math.ceil(rows / threads / ROWS_IN_A_PART)),
    );
  }
  const rounds = Math.max(
    markers.length / threads / MARKERS_IN_A_PART,
    FEW_RESIDUES / proteins.residues.length,
  );
  return runsOf(costsOf(search), threads, Math.min(Math.ceil(rounds), MOST_PARTS_A_THREAD));
}
