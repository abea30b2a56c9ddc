import type { Phrase } from '../language/phrase.js';
import { startKernel } from './load-kernel.js';
import { type Input, type InputLimits, readInput } from './read/input.js';
import { NO_LIMITS } from './read/limits.js';
import type { Listing } from './rules/listing.js';
import { Matcher, type OnProgress } from './rules/matcher.js';
import { type GivenOptions, searchOptions, weightWith } from './rules/options.js';
import { type Part, wholeOf } from './rules/parts.js';
import { results } from './rules/results.js';
import { type SearchResult, Search } from './rules/search.js';

/** A search whose input has been read. */
export interface Matching {
  readonly search: Search;
  /** What a person should know about how the input was read. */
  readonly notes: readonly Phrase[];
  /** The headings of the markers' `others`, if they came from a table, and whether that was in a workbook. */
  readonly otherHeadings: readonly string[];
  readonly fromWorkbook: boolean;
}

/** On a person's own computer, only a file that would fill the memory is refused. */
const LOCAL_LIMITS: InputLimits = { ...NO_LIMITS, unpackedBytes: 256 * 2 ** 20 };

/** Reads a search, for the terminal, Discord and the library alike. With no `lists` of markers, `file` holds both. */
export async function readSearch(
  file: Input,
  lists: readonly Input[],
  given: GivenOptions,
  limits = LOCAL_LIMITS,
): Promise<Matching> {
  const options = searchOptions(given);
  const { proteins, markers, dna, ...reading } = await readInput(file, lists, {
    ...limits,
    // Whoever asks for `il` means amino acids.
    ...(given.dna === undefined && !options.il ? { findsDna: true } : { dna: options.dna }),
    weigh: (marker, size, dna) => weightWith({ ...options, dna }, marker, size),
  });
  return { ...reading, search: new Search({ proteins, markers, options: { ...options, dna } }) };
}

/** The results of a search, or of a part of it. The work is done as they are taken. */
export const findResults = (
  search: Search,
  onProgress?: OnProgress,
  part: Part = wholeOf(search),
): Iterable<SearchResult> =>
  results(search, new Matcher(search.proteins, search.comparison, startKernel()), part, onProgress);

/** Where the rows of a listing go. While it is `full`, they wait for it to `flush`. */
export interface RowSink<Row> {
  add(row: Row): void;
  readonly full?: boolean;
  flush?(): Promise<void>;
}

/** Turns the results of a search into rows. They come in runs, as threads give them, or else all in one. */
export async function listRows<Row>(
  listing: Listing<Row>,
  sink: RowSink<Row>,
  runs: Iterable<Iterable<SearchResult>> | AsyncIterable<Iterable<SearchResult>> = [
    findResults(listing.search),
  ],
): Promise<void> {
  for await (const results of runs) {
    for (const result of results) {
      const row = listing.take(result);
      if (row !== undefined) sink.add(row);
      if (sink.full) await sink.flush?.();
    }
  }
  for (const row of listing.lastRows()) {
    sink.add(row);
    if (sink.full) await sink.flush?.();
  }
}
