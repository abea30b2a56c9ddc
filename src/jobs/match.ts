import { results, type SearchOptions, shareDone } from '../core/match/search.js';
import { type MatchSummary, MatchTally } from '../core/match/summary.js';
import { MATCH_COLUMNS, matchCells } from '../core/match/table.js';
import { pace } from '../core/pace.js';
import type { Report } from '../core/report.js';
import { startKernel } from '../files/kernel.js';
import { ResultFile } from '../files/result-file.js';
import type { Source } from '../files/sequences/entries.js';
import { oneToALine } from '../files/sequences/markers.js';
import { readSequences, type Sequences } from '../files/sequences/read.js';
import { decodeText } from '../files/text.js';
import { matchesPlot } from '../plots/matches.js';
import { toPng } from '../plots/png.js';
import { LIMITS } from './limits.js';
import type { Progress } from './protocol.js';

/** A search as someone asked for it. Bytes are a file, and a string was pasted into the form. */
export interface MatchJob extends SearchOptions {
  readonly proteins: Uint8Array | string;
  readonly markers: Uint8Array | string | undefined;
  /** Markers typed on one line. */
  readonly typed: string | undefined;
  readonly uploadLimit: number;
}

function toSource(input: Uint8Array | string, fileName: string, boxName: string): Source {
  const [bytes, name] = typeof input === 'string' ? [Buffer.from(input), boxName] : [input, fileName];
  return { text: decodeText(bytes, LIMITS.unpackedBytes, `The ${name}`), name: `the ${name}` };
}

function read({ proteins, markers, typed }: MatchJob): Sequences {
  const file = toSource(proteins, 'file', 'protein box');
  const lists = markers === undefined ? [] : [toSource(markers, 'markers file', 'markers box')];
  if (typed !== undefined) lists.push({ text: oneToALine(typed), name: 'what you typed' });
  return readSequences(file, lists, LIMITS);
}

/** Finds markers in proteins, within Discord's limits. */
export async function match(job: MatchJob, progress: Progress): Promise<Report<MatchSummary>> {
  const { proteins, markers, notes } = read(job);
  const search = { proteins, markers, maxErrors: job.maxErrors, each: job.each };
  const tally = new MatchTally(search);
  const table = new ResultFile(MATCH_COLUMNS, LIMITS.resultBytes);
  const isDue = pace(Date.now, 1000, 1000);
  for (const result of results(search, startKernel)) {
    tally.add(result);
    table.add(matchCells(search, result));
    if (isDue()) progress(`Searching: ${Math.floor(100 * shareDone(search, result))}% done.`);
  }
  const summary = tally.summary();
  const svg = matchesPlot(summary);
  return {
    summary,
    notes,
    table: table.finish('matches.csv', job.uploadLimit),
    plot: svg === undefined ? undefined : await toPng(svg),
  };
}
