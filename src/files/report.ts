import type { Phrase } from '../language/phrase.js';

/** The formats in which a reply attaches its results. */
export type ResultFormat = 'csv' | 'xlsx';

/** A file of results, by its name. */
export interface ResultUpload {
  readonly name: string;
  readonly data: Uint8Array;
}

/** What a job on a file gives back: all that its reply is made from. */
export interface Report<Summary> {
  readonly summary: Summary;
  /** What a person should know about how the input was read. */
  readonly notes: readonly Phrase[];
  /** A PNG, if there was anything to draw. */
  readonly plot: Uint8Array | undefined;
  /** Every result, unless that is more than Discord takes even when gzipped. */
  readonly table: ResultUpload | undefined;
}
