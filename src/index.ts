// What `import … from 'labmate'` gives. Its declarations are built from this file alone, so its types are its own.
import { english } from './core/language/say.js';
import { jsonRow } from './files/formats.js';
import { markersFile, proteinsFile, typedMarkers } from './files/sequences/input.js';
import { checkedContents, checkedOptions, CONTENTS, FLAG, TEXTS, WHOLE_NUMBER } from './library/arguments.js';
import * as matching from './pipelines/match.js';

/** What a file would hold: its text, or its bytes, which may be gzipped or a workbook. Never its path. */
export type Contents = string | Uint8Array;

/** What `--format json` prints. */
export interface Results<Row> {
  rows: Row[];
  /** How the input was read, where that may not be what was meant. Show these to the person. */
  notes: string[];
}

/** What bad input or a wrong option rejects with. */
export interface LabmateError extends Error {
  /** Stays the same from release to release, which `message` may not. */
  readonly code: string;
}

/** The flags of `labmate match`. */
export interface MatchOptions {
  /** A file of markers, so that all of the input is protein. */
  markers?: Contents | undefined;
  /** Markers as they would be typed. They follow `markers`. */
  marker?: string | readonly string[] | undefined;
  /** List every place with at most this many errors, not only the best. */
  maxErrors?: number | undefined;
  /** Give every protein its own matches and closest marker. */
  each?: boolean | undefined;
}

/** A place where a marker lies. If it lies nowhere, `errors` is null and `note` says why. */
export interface MatchRow {
  /** The marker's number, from 1. */
  marker: number;
  name: string | null;
  sequence: string | null;
  protein: string | null;
  errors: number | null;
  /** Counts from 0. */
  position: number | null;
  /** `start` and `end` count from 1, and both are part of the match. */
  start: number | null;
  end: number | null;
  matched: string | null;
  note: string | null;
}

const MATCH_OPTIONS = { markers: CONTENTS, marker: TEXTS, maxErrors: WHOLE_NUMBER, each: FLAG };

/** Finds where markers lie in proteins. With neither `markers` nor `marker`, they follow the first protein. */
export async function match(input: Contents, options: MatchOptions = {}): Promise<Results<MatchRow>> {
  const file = proteinsFile(checkedContents(input));
  const { markers, marker = [], maxErrors, each = false } = checkedOptions(options, MATCH_OPTIONS);
  const lists = [
    ...(markers === undefined ? [] : [markersFile(checkedContents(markers))]),
    ...[marker].flat().map(typedMarkers),
  ];
  const { results, columns, cells, notes } = await matching.match(file, lists, { maxErrors, each });
  return {
    rows: Array.from(results, (result) => jsonRow(columns, cells(result)) as unknown as MatchRow),
    notes: notes.map((note) => english(note)),
  };
}
