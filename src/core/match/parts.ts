import { weight } from './marker.js';
import { weightWith } from './options.js';
import { lengthsOf, proteinCount, residueCount } from './proteins.js';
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
    (marker) => 1 + (marker.pattern ? PATTERN * weight(marker) : weightWith(options, marker, proteins)),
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

/** Cuts items into at most `count` runs of about the same cost. */
function runsOf(costs: readonly number[], count: number): Part[] {
  const share = costs.reduce((sum, cost) => sum + cost, 0) / count;
  const parts: Part[] = [];
  let [from, sum] = [0, 0];
  costs.forEach((cost, index) => {
    if ((sum += cost) < share * (parts.length + 1) && index < costs.length - 1) return;
    parts.push({ from, to: index + 1 });
    from = index + 1;
  });
  return parts;
}

/** Cuts a search into parts for so many threads to share. Their results, end to end, are the search's. */
export function partsOf(search: Search, threads: number): Part[] {
  const { proteins, markers, options } = search;
  if (options.each) {
    const count = Math.max(
      threads * MOST_PARTS_A_THREAD,
      (markers.length * proteinCount(proteins)) / ROWS_IN_A_PART,
    );
    // A protein costs something however short it is, as each marker gives it a row.
    const mean = proteins.residues.length / proteinCount(proteins);
    return runsOf(
      lengthsOf(proteins).map((length) => mean + length),
      count,
    );
  }
  const rounds = Math.max(
    markers.length / threads / MARKERS_IN_A_PART,
    FEW_RESIDUES / proteins.residues.length,
  );
  return runsOf(costsOf(search), threads * Math.min(Math.ceil(rounds), MOST_PARTS_A_THREAD));
}
