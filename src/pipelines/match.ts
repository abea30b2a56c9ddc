import type { Cell } from '../core/cell.js';
import type { Phrase } from '../core/language/phrase.js';
import { type Result, results, type Search, type SearchOptions } from '../core/match/search.js';
import { MATCH_COLUMNS, matchCells } from '../core/match/table.js';
import { startKernel } from '../files/kernel.js';
import { type Input, type InputLimits, readInput } from '../files/sequences/input.js';
import { NO_LIMITS } from '../files/sequences/read.js';

/** A search whose input has been read. The work is done as its results are taken. */
export interface Matching {
  readonly search: Search;
  /** What a person should know about how the input was read. */
  readonly notes: readonly Phrase[];
  readonly results: Iterable<Result>;
  readonly columns: readonly string[];
  /** A result as a row under `columns`. */
  readonly cells: (result: Result) => Cell[];
}

/** On a person's own computer, only a file that would fill the memory is refused. */
const LOCAL_LIMITS: InputLimits = { ...NO_LIMITS, unpackedBytes: 256 * 2 ** 20 };

/** Finds markers in proteins, for the terminal, Discord and the library alike. With no `lists`, `file` holds both. */
export async function match(
  file: Input,
  lists: readonly Input[],
  options: SearchOptions,
  limits = LOCAL_LIMITS,
): Promise<Matching> {
  const { proteins, markers, notes } = await readInput(file, lists, limits);
  const search = { ...options, proteins, markers };
  return {
    search,
    notes,
    results: results(search, startKernel),
    columns: MATCH_COLUMNS,
    cells: (result) => matchCells(search, result),
  };
}
