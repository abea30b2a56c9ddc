// Finds a table's header, and the columns that may hold its markers: by their headings, or else by what they hold.
import type { TableRow } from '../../../files/tables/table.js';
import {
  BED_NAME,
  holdingMarkers,
  isBed,
  isCommentRow,
  isNumber,
  looksLikeMarker,
  mostly,
  NO_VALUE,
  sampleUnder,
} from './cells.js';

/** A table's header, by its index or −1, and the columns that could hold the markers. */
interface Place {
  readonly index: number;
  readonly columns: readonly number[];
}

/** A header with its headings, which may be from two rows. */
export interface Header extends Place {
  readonly headings: readonly string[];
}

/** Mascot puts its settings, which may be a few hundred lines, above the header. */
const HEADER_ROWS = 1000;
const MOST_COLUMNS = 1000;

// Headings are compared in small letters, without their spaces and marks.
const SEQUENCE = 'seq|sequence|sequenz|sequenza|sequencia|secuencia|sekwencja';
const PEPTIDE = 'pep|peptid[eo]?';
const THING = 'marker|marqueur|motif|motiv|epitope|primer|oligo|probe';
const BARE = 'stripped|bare|plain|naked|clean|unmodified';
const KIND = `${BARE}|base|full|annotated|modified|aa|aminoacid|protein|dna|${THING}`;
const SURE = new RegExp(
  `^(pep|eg|fg)?(${KIND})?(${PEPTIDE})?(${SEQUENCE}|${PEPTIDE})(s|n|e)?(53|${BARE})?$` +
    '|^(patterns?|muster|regexp?|regularexpression|peptidoform|proforma)$',
);
/** These often stand over names. */
const LIKELY = new RegExp(`^(${THING}|consensus|signature)s?$`);
const LOOSE = new RegExp(`${SEQUENCE}|peptid|pattern|precursor|probabilities|${THING}`);

/** Headings over names, the surest first. */
export const NAME_HEADINGS = [
  new RegExp(`^(${PEPTIDE}|${SEQUENCE}|${THING}|pattern)?name$|^(nom|nombre|nome|bezeichnung)$`),
  new RegExp(`^(${PEPTIDE}|${SEQUENCE}|${THING}|pattern|elm)?(id|identifier)$`),
  new RegExp(`^(peptid[eo]?|${THING})$`),
];

const key = (heading: string): string =>
  heading
    .slice(0, 100)
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');

/** The columns whose heading is of a kind. */
export const columnsHeaded = (headings: readonly string[], kind: RegExp): number[] =>
  headings.flatMap((text, column) => (kind.test(key(text)) ? [column] : []));

/** Whether a line alone is a heading over markers. PEPTIDE, in capitals, is everyone's example of one. */
export const isSequenceHeading = (text: string): boolean =>
  text.length > 3 && text !== 'PEPTIDE' && [SURE, LIKELY].some((kind) => kind.test(key(text)));

/** The columns under a row that have a heading of a kind and hold markers. */
function columnsUnder(rows: readonly TableRow[], index: number, kind: RegExp): number[] {
  const cells = rows[index]?.cells ?? [];
  const headed = columnsHeaded(cells, kind);
  const isNarrow = cells.length <= 3;
  if (headed.length === 0 || (isNarrow && cells.some(isNumber)) || String(cells) === 'PEPTIDE') return [];
  const sample = sampleUnder(rows, index);
  const columns = holdingMarkers(headed, sample);
  if (columns.length === 0 || !isNarrow || !/[a-z]/.test(cells.join(''))) return columns;
  // In a row like peptide,TECQ the word may be a name, and no heading.
  const rivals = cells.flatMap((cell, column) =>
    /^[^a-z]{3}/.test(cell) &&
    !/^[\w .]*[a-z]{3}/.test(cell) &&
    looksLikeMarker(cell) &&
    mostly(sample, column, looksLikeMarker)
      ? [column]
      : [],
  );
  return [...new Set([...columns, ...rivals])];
}

function byHeading(rows: readonly TableRow[], kinds: readonly RegExp[], depth: number): Place | undefined {
  for (let index = 0; index < Math.min(rows.length, depth); index++) {
    for (const kind of kinds) {
      const columns = columnsUnder(rows, index, kind);
      if (columns.length > 0) return { index, columns };
    }
  }
  return undefined;
}

const headsNumbers = (cell: string, column: number, under: readonly TableRow[]): boolean =>
  /\p{L}{2}/u.test(cell) && !NO_VALUE.test(cell) && mostly(under, column, isNumber);

/** With no known heading, the first row is a header if it is unlike those under it. */
function byContents(rows: readonly TableRow[]): Place {
  const first = rows.findIndex((row) => !isCommentRow(row));
  const cells = rows[first]?.cells ?? [];
  const under = sampleUnder(rows, first);
  // Where the markers' own column is empty or cannot be read, no other may stand in for it.
  const isUnfilled = (cell: string, column: number): boolean =>
    isSequenceHeading(cell) && !mostly(under, column, Boolean);
  if (cells.some(isUnfilled)) return { index: first, columns: [] };
  const headed = columnsHeaded(cells, SURE).filter((column) => !mostly(under, column, isNumber));
  if (headed.length > 0 && !cells.some((cell) => looksLikeMarker(cell) && !/\p{Ll}/u.test(cell)))
    return { index: first, columns: headed };
  const sample = under.length > 0 ? under : sampleUnder(rows, first - 1);
  const width = Math.max(0, ...sample.map(({ cells }) => cells.length));
  // A chromosome may be called HA, and a primer LEFT.
  const from = isBed(sample) && mostly(sample, 5, (cell) => /^[+.-]$/.test(cell)) ? BED_NAME + 1 : 0;
  const columns = holdingMarkers([...Array(Math.min(width, MOST_COLUMNS)).keys()].slice(from), sample);
  const isUnlike = (cell: string, column: number): boolean =>
    columns.includes(column)
      ? /^\p{Lu}?[\p{Ll} _]+$/u.test(cell) && mostly(under, column, looksLikeMarker)
      : headsNumbers(cell, column, under);
  if (!cells.some(isUnlike)) return { index: -1, columns };
  const hinted = columns.filter((column) => LOOSE.test(key(cells[column] ?? '')));
  return { index: first, columns: hinted.length > 0 ? hinted : columns };
}

function firstHeader(rows: readonly TableRow[]): Place {
  const known = byHeading(rows, [SURE, LIKELY], 20) ?? byHeading(rows, [SURE], HEADER_ROWS);
  if (known) return known;
  const loose = byHeading(rows, [LOOSE], 20);
  // Names like peptide1 and peptide2 follow each other, which headings do not.
  const below = columnsHeaded(rows[(loose?.index ?? 0) + 1]?.cells ?? [], LOOSE);
  return loose?.columns.some((column) => !below.includes(column)) ? loose : byContents(rows);
}

/** Whether a row has headings over groups of the next row's columns: repeated, or merged and so empty. */
const spans = (top: readonly string[], cells: readonly string[]): boolean => new Set(top).size < cells.length;

/** The second row of a header that has two, as in an export of the IEDB. */
function secondHeader(rows: readonly TableRow[], { index, columns }: Place): Place | undefined {
  const [top, cells] = [rows[index]?.cells, rows[index + 1]?.cells];
  if (!top || !cells || cells.some(isNumber)) return undefined;
  const under = sampleUnder(rows, index + 1);
  const hasMarkers = (column: number): boolean => mostly(under, column, looksLikeMarker);
  const held = columns.filter(hasMarkers);
  const isData = held.some(
    (column) => looksLikeMarker(cells[column] ?? '') && !isSequenceHeading(cells[column] ?? ''),
  );
  const headed = columnsHeaded(cells, SURE).filter(
    (column) => hasMarkers(column) && cells[column] !== 'PEPTIDE',
  );
  if (headed.length > 0 && !isData) return { index: index + 1, columns: headed };
  // Any one of these may be chance in a row of data.
  const signs = [
    spans(top, cells),
    ...cells.map((cell, column) => headsNumbers(cell, column, under)),
    held.some(
      (column) => /^\p{L}\p{Ll}{3}/u.test(cells[column] ?? '') && !/^[acgtun]+$/i.test(cells[column] ?? ''),
    ),
  ];
  const isHeader = held.length > 0 && signs.filter(Boolean).length >= 2 && !isData;
  return isHeader ? { index: index + 1, columns: holdingMarkers(columns, under) } : undefined;
}

/** The header of a table. */
export function findHeader(rows: readonly TableRow[]): Header {
  const first = firstHeader(rows);
  const place = secondHeader(rows, first) ?? first;
  const [top = [], cells = []] = [rows[first.index]?.cells, rows[place.index]?.cells];
  // Under a heading for each column, a second row holds units, types or translations.
  const headings = spans(top, cells) ? cells.map((cell, column) => cell || (top[column] ?? '')) : top;
  return { ...place, headings };
}

/** Whether a sheet has markers: under a heading, or in capitals and longer than most abbreviations. */
export function hasMarkerColumn(rows: readonly TableRow[]): boolean {
  const { index, headings, columns } = findHeader(rows);
  const isMarkers = (column: number): boolean =>
    isSequenceHeading(headings[column] ?? '') ||
    mostly(sampleUnder(rows, index), column, (cell) => cell.length > 5 && looksLikeMarker(cell));
  return columns.some(isMarkers);
}
