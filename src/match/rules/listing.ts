import type { Cell, WorkbookExtras } from '../../files/cell.js';
import type { Phrase } from '../../language/phrase.js';
import { matchCells, matchColumns } from './columns.js';
import { Coverage, COVERAGE_COLUMNS, coverageCells, type CoverageSummary, type Covered } from './coverage.js';
import type { SearchResult, Search } from './search.js';
import type { MatchSummary } from './summary.js';
import { MatchTally } from './tally.js';

/** The table that the results of a search make: a row for each of them, or with `coverage` for each protein that is hit. */
export interface Listing<Row = unknown> {
  readonly search: Search;
  readonly columns: readonly string[];
  /** Takes the next result in, and gives its row if it has one of its own. */
  take(result: SearchResult): Row | undefined;
  /** The rows that had to wait for the last result. */
  lastRows(): Iterable<Row>;
  cells(row: Row): Cell[];
  /** The person's other cells, which a workbook keeps. */
  others(row: Row): readonly Cell[];
  /** What the rows do not show. */
  notes(): Phrase[];
  /** Where a workbook puts the person's other columns, which have these headings. */
  extras(otherHeadings: readonly string[]): WorkbookExtras;
}

/** A listing that can be summed up once it has taken every result. */
export interface SummedListing<Row = unknown, Summary = MatchSummary | CoverageSummary> extends Listing<Row> {
  summary(): Summary;
}

/** Lists each result. A summary costs time for every row, so only a `tally` that is given keeps one. */
export const matchListing = (search: Search, tally?: MatchTally): Listing<SearchResult> => ({
  search,
  columns: matchColumns(search.options),
  take(result) {
    tally?.add(result);
    return result;
  },
  lastRows: () => [],
  cells: (result) => matchCells(search, result),
  others: (result) => search.marker(result.number).others ?? [],
  notes: () => [],
  extras: (otherHeadings) => ({ otherHeadings }),
});

/** Lists each protein that is hit. */
export function coverageListing(search: Search): SummedListing<Covered, CoverageSummary> {
  const coverage = new Coverage(search);
  return {
    search,
    columns: COVERAGE_COLUMNS,
    take: (result) => void coverage.add(result),
    lastRows: () => coverage.rows(),
    cells: coverageCells,
    others: () => [],
    notes: () => coverage.notes(),
    extras: (otherHeadings) => ({ secondSheet: () => coverage.markerSheet(otherHeadings) }),
    summary: () => coverage.summary(),
  };
}

/** The listing that a search's options ask for. */
export const listingOf = (search: Search): Listing =>
  search.options.coverage ? coverageListing(search) : matchListing(search);

/** The same, with a summary. */
export function summedListingOf(search: Search): SummedListing {
  if (search.options.coverage) return coverageListing(search);
  const tally = new MatchTally(search);
  return { ...matchListing(search, tally), summary: () => tally.summary() };
}
