import { phrase } from '../core/language/phrase.js';
import { results, type SearchOptions } from '../core/match/search.js';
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
import { progressSentence } from '../core/match/sentences.js';

/** A search as someone asked for it. Bytes are a file, and a string was typed or pasted. */
export interface MatchJob extends SearchOptions {
  readonly proteins: Uint8Array | string;
  /** With none, the markers follow the first protein. */
  readonly markers: readonly (Uint8Array | string)[];
  readonly uploadLimit: number;
}

function toSource(input: Uint8Array | string, fileName: string, typedName: string): Source {
  const [bytes, name] = typeof input === 'string' ? [Buffer.from(input), typedName] : [input, fileName];
  return { text: decodeText(bytes, LIMITS.unpackedBytes, `The ${name}`), name: `the ${name}` };
}

function read({ proteins, markers }: MatchJob): Sequences {
  const lists = markers.map((list) =>
    toSource(typeof list === 'string' ? oneToALine(list) : list, 'markers file', 'list of markers'),
  );
  return readSequences(toSource(proteins, 'file', 'protein box'), lists, LIMITS);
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
    if (isDue()) progress(progressSentence(search, result));
  }
  const summary = tally.summary();
  const svg = matchesPlot(summary);
  return {
    summary,
    notes: notes.map((text) => phrase('verbatim', { text })),
    table: table.finish('matches.csv', job.uploadLimit),
    plot: svg === undefined ? undefined : await toPng(svg),
  };
}
