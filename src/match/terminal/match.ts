import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { english } from '../../language/say.js';
import { bytesOf, subjectOf } from '../../terminal/input.js';
import { type Format, Output, savePlot } from '../../terminal/output.js';
import { findResults, listRows, type Matching, readSearch } from '../pipeline.js';
import { coveragePlot } from '../plots/coverage.js';
import { matchesPlot } from '../plots/matches.js';
import { type Input, typedMarkers } from '../read/input.js';
import { coverageSentence } from '../rules/coverage.js';
import { coverageListing, type Listing, matchListing } from '../rules/listing.js';
import type { OnProgress } from '../rules/matcher.js';
import type { GivenOptions } from '../rules/options.js';
import { roughSeconds, wholeOf } from '../rules/parts.js';
import type { SearchResult, Search } from '../rules/search.js';
import { progressSentence } from '../rules/sentences.js';
import { MatchTally } from '../rules/tally.js';
import { matchText } from './text.js';
import { inThreads, type Wanted } from './threads.js';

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

/** Searches, and prints the rows of a listing. If there are threads, they do what is `wanted` of them. */
async function printRows<Row>(
  listing: Listing<Row>,
  output: Output<Row>,
  flags: MatchFlags,
  wanted: Wanted,
): Promise<void> {
  const { search } = listing;
  const onProgress: OnProgress = (share) => output.progress(() => progressSentence(share));
  const threads = threadsFor(search, flags);
  if (threads === 1) return listRows(listing, output, [findResults(search, onProgress)]);
  async function* runs(): AsyncGenerator<readonly SearchResult[]> {
    for await (const { results, text } of inThreads(search, threads, wanted, onProgress)) {
      yield results;
      output.addText(text);
      await output.flush();
    }
  }
  return listRows(listing, wanted.written ? { add: () => {} } : output, runs());
}

async function printMatches({ search, notes, otherHeadings }: Matching, flags: MatchFlags): Promise<void> {
  const { format, align = false, plot } = flags;
  const { maxErrors, each, chance } = search.options;
  // A table has its column of notes, `each` its verdicts and `chance` its figures. A bare sentence has nothing.
  const warns = align || (format === 'text' && maxErrors === undefined && !each && !chance);
  const tally = warns || plot !== undefined ? new MatchTally(search, { showsAll: true }) : undefined;
  const listing = matchListing(search, tally);
  const output = new Output(format, { ...listing, ...matchText(search, align) });
  // A workbook can be written only in one place.
  const written = format === 'xlsx' ? undefined : { format, aligned: align };
  await printRows(listing, output, flags, { written, results: !written || !!tally });
  if (tally && align && !each) output.addText(`${english(tally.verdict)}\n`);
  await output.end([...notes, ...(tally && warns ? chanceNotes(tally) : [])], listing.extras(otherHeadings));
  if (tally && plot !== undefined) await savePlot(plot, matchesPlot(tally.summary(), english));
}

async function printCoverage({ search, notes, otherHeadings }: Matching, flags: MatchFlags): Promise<void> {
  const listing = coverageListing(search);
  const output = new Output(flags.format, {
    ...listing,
    text: (row) => `${english(coverageSentence(row, search.options.dna))}\n`,
  });
  await printRows(listing, output, flags, { results: true });
  await output.end([...notes, ...listing.notes()], listing.extras(otherHeadings));
  if (flags.plot !== undefined) await savePlot(flags.plot, coveragePlot(listing.summary(), english));
}

/** `labmate match` */
export async function match(path: string, flags: MatchFlags): Promise<void> {
  if (flags.align && flags.format !== 'text') throw new Mistake('match-align-needs-text');
  if (flags.align && flags.coverage) throw new Mistake('match-align-with-coverage');
  // Node 20 optimises a function that has run for a moment, which wastes a fifth of a short search. Later versions wait.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
  const matching = await readSearch(inputAt(path), markerLists(path, flags), flags);
  await (flags.coverage ? printCoverage : printMatches)(matching, flags);
}
