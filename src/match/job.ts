import type { Report, ResultFormat } from '../files/report.js';
import { ResultFile } from '../files/result-file.js';
import { pace } from '../jobs/every.js';
import { LIMITS } from '../jobs/limits.js';
import type { Progress } from '../jobs/protocol.js';
import { sayIn } from '../language/languages.js';
import { toPng } from '../plots/png.js';
import { findResults, listRows, readSearch } from './pipeline.js';
import { coveragePlot } from './plots/coverage.js';
import { matchesPlot } from './plots/matches.js';
import { markersFile, pastedProteins, proteinsFile, typedMarkers } from './read/input.js';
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
  readonly format?: ResultFormat | undefined;
  readonly uploadLimit: number;
  /** The language of the plot. */
  readonly language?: string;
}

/** Finds markers in proteins, within Discord's limits. */
export async function match(
  job: MatchJob,
  progress: Progress,
): Promise<Report<MatchSummary | CoverageSummary>> {
  const { proteins, markers, format: asked, uploadLimit, language, ...options } = job;
  const { search, notes, otherHeadings, fromWorkbook } = await readSearch(
    typeof proteins === 'string' ? pastedProteins(proteins) : proteinsFile(proteins),
    markers.map((list) => (typeof list === 'string' ? typedMarkers(list) : markersFile(list))),
    options,
    LIMITS,
  );
  const format = asked ?? (fromWorkbook ? 'xlsx' : 'csv');
  const isDue = pace(Date.now, 1000, 1000);
  const results = findResults(search, (share) => {
    if (isDue()) progress(progressSentence(share));
  });
  const listing = summedListingOf(search);
  const table = new ResultFile(listing.columns, LIMITS.resultBytes, format);
  await listRows(listing, { add: (row) => table.add(listing.cells(row), listing.others(row)) }, [results]);

  const summary = listing.summary();
  const isCoverage = summary.kind === 'coverage';
  const file = await table.finish(summary.kind, uploadLimit, {
    notes: [...notes, ...listing.notes()],
    otherHeadings: isCoverage ? [] : otherHeadings,
  });
  const say = sayIn(language);
  const svg = isCoverage ? coveragePlot(summary, say) : matchesPlot(summary, say);
  const retries = isCoverage ? [] : retriesOf(search, summary.totals?.missed.numbers ?? []);
  return {
    summary: isCoverage ? summary : { ...summary, retries },
    ...file,
    plot: svg === undefined ? undefined : await toPng(svg),
  };
}
