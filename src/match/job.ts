import type { Report, ResultFormat } from '../files/report.js';
import { ResultFile } from '../files/result-file.js';
import { pace } from '../jobs/every.js';
import { LIMITS } from '../jobs/limits.js';
import type { Progress } from '../jobs/protocol.js';
import { sayIn } from '../language/languages.js';
import { toPng } from '../plots/png.js';
import { readEitherWay, readGiven } from './given.js';
import { findResults, listRows } from './pipeline.js';
import { coveragePlot } from './plots/coverage.js';
import { matchesPlot } from './plots/matches.js';
import { retriesOf } from './retries.js';
import type { CoverageSummary } from './rules/coverage.js';
import { summedListingOf } from './rules/listing.js';
import type { GivenOptions } from './rules/options.js';
import { progressSentence } from './rules/sentences.js';
import type { MatchSummary } from './rules/summary.js';

/** A search as someone asked for it. Bytes are a file, and a string was typed or pasted. */
export interface MatchJob extends GivenOptions {
  readonly proteins: Uint8Array | string;
  /** With none, the markers follow the first protein. */
  readonly markers: readonly (Uint8Array | string)[];
  /** Whether nobody said which is which, so that the proteins and the one list of markers may have to change places. */
  readonly eitherOrder?: boolean;
  readonly format?: ResultFormat | undefined;
  readonly uploadLimit: number;
  /** The language of the plot. */
  readonly language?: string;
}

/** What a search gives back. */
export interface MatchReport extends Report<MatchSummary | CoverageSummary> {
  /** Whether the proteins and the markers changed places. */
  readonly swapped: boolean;
}

/** Finds markers in proteins, within Discord's limits. */
export async function match(job: MatchJob, progress: Progress): Promise<MatchReport> {
  const { proteins, markers, eitherOrder, format: asked, uploadLimit, language, ...options } = job;
  const [list] = markers;
  const matching =
    eitherOrder && list !== undefined
      ? await readEitherWay(proteins, list, options)
      : await readGiven(proteins, markers, options);
  const { search, notes, otherHeadings, fromWorkbook } = matching;
  const format = asked ?? (fromWorkbook ? 'xlsx' : 'csv');
  const isDue = pace(Date.now, 1000, 1000);
  const results = findResults(search, (share) => {
    if (isDue()) progress(progressSentence(share));
  });
  const listing = summedListingOf(search);
  const table = new ResultFile(listing.columns, LIMITS.resultBytes, format);
  await listRows(listing, { add: (row) => table.add(listing.cells(row), listing.others(row)) }, [results]);

  const summary = listing.summary();
  const file = await table.finish(summary.kind, uploadLimit, {
    notes: [...notes, ...listing.notes()],
    ...listing.extras(otherHeadings),
  });
  const say = sayIn(language);
  const svg = summary.kind === 'coverage' ? coveragePlot(summary, say) : matchesPlot(summary, say);
  const totals = summary.totals && { ...summary.totals, retries: retriesOf(search, summary.totals.doubtful) };
  return {
    summary: { ...summary, totals },
    swapped: 'swapped' in matching,
    ...file,
    plot: svg === undefined ? undefined : await toPng(svg),
  };
}
