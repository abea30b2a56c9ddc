// What `import … from 'labmate'` gives. Its declarations are built from this file alone, so its types are its own.
import { jsonRow } from './files/formats.js';
import { english } from './language/say.js';
import { checkedContents, checkedOptions, CONTENTS, FLAG, TEXTS, WHOLE_NUMBER } from './library/arguments.js';
import { listRows, readSearch } from './match/pipeline.js';
import { markersFile, proteinsFile, typedMarkers } from './match/read/input.js';
import { listingOf } from './match/rules/listing.js';
import { openEquations } from './quadratic/pipeline.js';
import { QUADRATIC_COLUMNS, quadraticCells } from './quadratic/rules/columns.js';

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
  /** Count an inserted or a missing letter as one error, like a changed one. */
  gaps?: boolean | undefined;
  /** Take I and L as the same letter. */
  il?: boolean | undefined;
  /** Search DNA or RNA, on both strands. Markers may have IUPAC codes. Left out, it is on if the input is plainly that. */
  dna?: boolean | undefined;
  /** Say how many matches as good as each one are expected by chance. */
  chance?: boolean | undefined;
  /** Give a `CoverageRow` for each protein that is hit, instead of the places. */
  coverage?: boolean | undefined;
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
  /** Also says if a best match is no better than chance. */
  note: string | null;
  /** In a search of DNA or RNA. The positions are on the given strand, `+`, for either. */
  strand?: '+' | '-' | null;
  /** With `gaps`: the alignment in SAM's extended form, such as `8=1I8=`. */
  cigar?: string | null;
  /** With `chance`: how many places at least this good are expected by chance. */
  expected?: number | null;
}

/** How much of one protein the markers cover. */
export interface CoverageRow {
  protein: string | null;
  length: number;
  covered: number;
  percent: number;
  /** How many markers lie in it, and how many of those lie in no other protein. */
  markers: number;
  unique: number;
}

const MATCH_OPTIONS = {
  ...{ markers: CONTENTS, marker: TEXTS, maxErrors: WHOLE_NUMBER },
  ...{ each: FLAG, gaps: FLAG, il: FLAG, dna: FLAG, chance: FLAG, coverage: FLAG },
};

/** Finds where markers lie in proteins. With neither `markers` nor `marker`, they follow the first protein. */
export function match(
  input: Contents,
  options?: MatchOptions & { coverage?: false | undefined },
): Promise<Results<MatchRow>>;
export function match(
  input: Contents,
  options: MatchOptions & { coverage: true },
): Promise<Results<CoverageRow>>;
export function match(input: Contents, options?: MatchOptions): Promise<Results<MatchRow | CoverageRow>>;
export async function match(input: Contents, options: MatchOptions = {}): Promise<Results<object>> {
  const file = proteinsFile(checkedContents(input));
  const { markers, marker = [], ...given } = checkedOptions(options, MATCH_OPTIONS);
  const lists = [
    ...(markers === undefined ? [] : [markersFile(checkedContents(markers))]),
    ...[marker].flat().map(typedMarkers),
  ];
  const { search, notes } = await readSearch(file, lists, given);
  const listing = listingOf(search);
  const rows: object[] = [];
  await listRows(listing, { add: (row) => rows.push(jsonRow(listing.columns, listing.cells(row))) });
  return { rows, notes: [...notes, ...listing.notes()].map((note) => english(note)) };
}

/** An equation and its roots. If `kind` is `invalid`, `note` says why; if `inequality`, it has the solution. */
export interface QuadraticRow {
  /** The equation's line in the input, from 1. */
  line: number;
  a: number | null;
  b: number | null;
  c: number | null;
  kind: 'two' | 'one' | 'none' | 'linear' | 'all' | 'contradiction' | 'inequality' | 'invalid';
  /** The real roots, the smaller first. */
  x1: number | null;
  x2: number | null;
  /** If `kind` is `none`, the roots are `re` ± `im` i. */
  re: number | null;
  im: number | null;
  note: string | null;
}

/** Solves each row of a, b and c, and each equation written out. It has no options. */
export async function quadratic(
  input: Contents,
  options: Record<string, never> = {},
): Promise<Results<QuadraticRow>> {
  checkedOptions(options, {});
  const { batches, account } = await openEquations(checkedContents(input), { keepOthers: false });
  const rows: QuadraticRow[] = [];
  for await (const answers of batches) {
    for (const answer of answers)
      rows.push(jsonRow(QUADRATIC_COLUMNS, quadraticCells(answer)) as unknown as QuadraticRow);
  }
  return { rows, notes: account().notes.map((note) => english(note)) };
}
