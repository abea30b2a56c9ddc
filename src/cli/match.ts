import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { phrase, type Phrase } from '../core/language/phrase.js';
import { english } from '../core/language/say.js';
import { Coverage, COVERAGE_COLUMNS, coverageCells, coverageSentence } from '../core/match/coverage.js';
import type { OnProgress } from '../core/match/matcher.js';
import type { GivenOptions } from '../core/match/options.js';
import { roughSeconds, wholeOf } from '../core/match/parts.js';
import type { Search } from '../core/match/search.js';
import { progressSentence } from '../core/match/sentences.js';
import { MatchTally } from '../core/match/tally.js';
import { Mistake } from '../core/mistake.js';
import { type Input, typedMarkers } from '../files/sequences/input.js';
import { findResults, type Matching, readSearch } from '../pipelines/match.js';
import { coveragePlot } from '../plots/coverage.js';
import { matchesPlot } from '../plots/matches.js';
import { bytesOf, subjectOf } from './input.js';
import { matchWriting } from './match-text.js';
import { inThreads } from './match-threads.js';
import { type Format, Output, savePlot } from './output.js';

/** The flags of `labmate match`. */
export interface MatchFlags extends GivenOptions {
  readonly markers?: string;
  readonly marker?: readonly string[];
  readonly format: Format;
  readonly align?: boolean;
  readonly plot?: string;
  readonly threads?: number;
}

const SECONDS_WORTH_THREADS = 1;
/** Each thread takes some tens of megabytes. */
const MOST_THREADS_UNASKED = 8;

const inputAt = (path: string): Input => ({
  content: bytesOf(path),
  subject: subjectOf(path),
  name: path === '-' ? phrase('sequences-standard-input') : path,
});

function markerLists(path: string, { markers, marker = [] }: MatchFlags): Input[] {
  if (path === '-' && markers === '-') throw new Mistake('match-standard-input-twice');
  return [...(markers === undefined ? [] : [inputAt(markers)]), ...marker.map(typedMarkers)];
}

function chanceNotes({ chance }: MatchTally): Phrase[] {
  if (!chance) return [];
  return [chance.sentence, ...(chance.tryGaps ? [phrase('match-try-gaps', { option: '--gaps' })] : [])];
}

/** How many threads to search in. Starting them takes longer than a short search does. */
function threadsFor(search: Search, { threads }: MatchFlags): number {
  if (wholeOf(search).to === 1) return 1;
  const cores = Math.min(availableParallelism(), MOST_THREADS_UNASKED);
  return threads ?? (cores > 1 && roughSeconds(search) > SECONDS_WORTH_THREADS ? cores : 1);
}

async function listMatches({ search, notes, otherHeadings }: Matching, flags: MatchFlags): Promise<void> {
  const { format, align = false, plot } = flags;
  const tally = align || plot !== undefined ? new MatchTally(search) : undefined;
  const writing = matchWriting(search, align);
  const output = new Output(format, writing);
  const onProgress: OnProgress = (share) => output.progress(() => progressSentence(share));
  const threads = threadsFor(search, flags);
  if (threads === 1) {
    for (const result of findResults(search, onProgress)) {
      tally?.add(result);
      output.add(result);
      if (output.full) await output.flush();
    }
  } else {
    // A workbook can be written only in one place.
    const written = format === 'xlsx' ? undefined : { format, aligned: align };
    for await (const piece of inThreads(
      search,
      threads,
      { written, results: !written || !!tally },
      onProgress,
    )) {
      for (const result of piece.results) {
        tally?.add(result);
        if (!written) output.add(result);
      }
      output.addText(piece.text);
      await output.flush();
    }
  }
  if (tally && align && !search.options.each) output.addText(`${english(tally.verdict)}\n`);
  await output.end([...notes, ...(tally && align ? chanceNotes(tally) : [])], otherHeadings);
  if (tally && plot !== undefined) await savePlot(plot, matchesPlot(tally.summary(), english));
}

async function listCoverage({ search, notes }: Matching, flags: MatchFlags): Promise<void> {
  const coverage = new Coverage(search);
  const output = new Output(flags.format, {
    columns: COVERAGE_COLUMNS,
    cells: coverageCells,
    text: (row) => `${english(coverageSentence(row, search.options.dna))}\n`,
  });
  const onProgress: OnProgress = (share) => output.progress(() => progressSentence(share));
  const threads = threadsFor(search, flags);
  const pieces =
    threads === 1
      ? [{ results: findResults(search, onProgress) }]
      : inThreads(search, threads, { results: true }, onProgress);
  for await (const { results } of pieces) for (const result of results) coverage.add(result);
  for (const row of coverage.rows()) {
    output.add(row);
    if (output.full) await output.flush();
  }
  await output.end([...notes, ...coverage.notes()]);
  if (flags.plot !== undefined) await savePlot(flags.plot, coveragePlot(coverage.summary(), english));
}

/** Two habits of Node 20 cost a search of under a second more than they save. Later versions need neither flag. */
function tuneForShortRun(): void {
  if (!process.versions.node.startsWith('20.')) return;
  // It optimises a function that has run for a moment. This makes it wait about eight times as long.
  setFlagsFromString('--interrupt-budget=1000000');
  // It makes room for new objects in small steps, with a collection for each.
  setFlagsFromString('--semi-space-growth-factor=8');
}

/** `labmate match` */
export async function match(path: string, flags: MatchFlags): Promise<void> {
  if (flags.align && flags.format !== 'text') throw new Mistake('match-align-needs-text');
  if (flags.align && flags.coverage) throw new Mistake('match-align-with-coverage');
  tuneForShortRun();
  const matching = await readSearch(inputAt(path), markerLists(path, flags), flags);
  await (flags.coverage ? listCoverage : listMatches)(matching, flags);
}
