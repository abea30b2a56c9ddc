import { sayIn } from '../core/language/languages.js';
import { matchCells, matchColumns } from '../core/match/columns.js';
import { Coverage, COVERAGE_COLUMNS, coverageCells, type CoverageSummary } from '../core/match/coverage.js';
import type { GivenOptions } from '../core/match/options.js';
import { progressSentence } from '../core/match/sentences.js';
import type { MatchSummary } from '../core/match/summary.js';
import { MatchTally } from '../core/match/tally.js';
import { pace } from '../core/pace.js';
import type { Report, ResultFormat } from '../core/report.js';
import { ResultFile } from '../files/result-file.js';
import { markersFile, pastedProteins, proteinsFile, typedMarkers } from '../files/sequences/input.js';
import { findResults, readSearch } from '../pipelines/match.js';
import { coveragePlot } from '../plots/coverage.js';
import { matchesPlot } from '../plots/matches.js';
import { toPng } from '../plots/png.js';
import { LIMITS } from './limits.js';
import type { Progress } from './protocol.js';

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

  if (options.coverage) {
    const coverage = new Coverage(search);
    for (const result of results) coverage.add(result);
    const table = new ResultFile(COVERAGE_COLUMNS, LIMITS.resultBytes, format);
    for (const row of coverage.rows()) table.add(coverageCells(row));
    const summary = coverage.summary();
    const file = await table.finish('coverage', uploadLimit, { notes: [...notes, ...coverage.notes()] });
    return { summary, ...file, plot: await drawn(coveragePlot(summary, sayIn(language))) };
  }

  const tally = new MatchTally(search);
  const table = new ResultFile(matchColumns(search.options), LIMITS.resultBytes, format);
  for (const result of results) {
    tally.add(result);
    table.add(matchCells(search, result), search.marker(result.number).others);
  }
  const summary = tally.summary();
  const file = await table.finish('matches', uploadLimit, { notes, otherHeadings });
  return { summary, ...file, plot: await drawn(matchesPlot(summary, sayIn(language))) };
}

const drawn = async (svg: string | undefined): Promise<Uint8Array | undefined> =>
  svg === undefined ? undefined : toPng(svg);
