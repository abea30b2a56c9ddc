import type { SearchOptions } from '../core/match/search.js';
import { type MatchSummary, MatchTally } from '../core/match/summary.js';
import { progressSentence } from '../core/match/sentences.js';
import { pace } from '../core/pace.js';
import type { Report, ResultFormat } from '../core/report.js';
import { ResultFile } from '../files/result-file.js';
import { markersFile, pastedProteins, proteinsFile, typedMarkers } from '../files/sequences/input.js';
import { match as find } from '../pipelines/match.js';
import { matchesPlot } from '../plots/matches.js';
import { toPng } from '../plots/png.js';
import { LIMITS } from './limits.js';
import type { Progress } from './protocol.js';

/** A search as someone asked for it. Bytes are a file, and a string was typed or pasted. */
export interface MatchJob extends SearchOptions {
  readonly proteins: Uint8Array | string;
  /** With none, the markers follow the first protein. */
  readonly markers: readonly (Uint8Array | string)[];
  readonly format?: ResultFormat | undefined;
  readonly uploadLimit: number;
}

/** Finds markers in proteins, within Discord's limits. */
export async function match(job: MatchJob, progress: Progress): Promise<Report<MatchSummary>> {
  const { proteins, markers, format, uploadLimit, ...options } = job;
  const { search, notes, results, columns, cells } = await find(
    typeof proteins === 'string' ? pastedProteins(proteins) : proteinsFile(proteins),
    markers.map((list) => (typeof list === 'string' ? typedMarkers(list) : markersFile(list))),
    options,
    LIMITS,
  );
  const tally = new MatchTally(search);
  const table = new ResultFile(columns, LIMITS.resultBytes, format ?? 'csv');
  const isDue = pace(Date.now, 1000, 1000);
  for (const result of results) {
    tally.add(result);
    table.add(cells(result));
    if (isDue()) progress(progressSentence(search, result));
  }
  const summary = tally.summary();
  const svg = matchesPlot(summary);
  return {
    summary,
    ...(await table.finish('matches', uploadLimit, { notes })),
    plot: svg === undefined ? undefined : await toPng(svg),
  };
}
