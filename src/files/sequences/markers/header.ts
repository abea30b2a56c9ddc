// Finds a table's header, and the columns that may hold its markers: by their headings, or else by what they hold.
import type { TableRow } from '../../tables/table.js';
import {
  holdingMarkers,
  isCommentRow,
  isNumber,
  looksLikeMarker,
  mostly,
  NO_VALUE,
  sampleUnder,
} from './cells.js';

/** A table's header, by its index or −1, and the columns that could hold the markers. */
export interface Header {
  readonly index: number;
  readonly columns: readonly number[];
}

/** Mascot puts its settings, which may be a few hundred lines, above the header. */
const HEADER_ROWS = 1000;
const MOST_COLUMNS = 1000;

// Headings are compared in small letters, without their spaces and marks.
const SEQUENCE = 'seq|sequence|sequenz|sequenza|sequencia|secuencia|sekwencja';
const PEPTIDE = 'pep|peptid[eo]?';
const THING = 'marker|marqueur|motif|motiv|epitope|primer|oligo|probe';
const KIND = `stripped|base|plain|naked|clean|full|annotated|modified|aa|aminoacid|protein|dna|${THING}`;
const SURE = new RegExp(
  `^(pep|eg|fg)?(${KIND})?(${PEPTIDE})?(${SEQUENCE}|${PEPTIDE})(s|n|e)?(53)?$` +
    '|^(patterns?|muster|regexp?|regularexpression|peptidoform|proforma)$',
);
/** These often stand over names. */
const LIKELY = new RegExp(`^(${THING}|consensus|signature)s?$`);
const LOOSE = new RegExp(`${SEQUENCE}|peptid|pattern|precursor|probabilities|${THING}`);

/** Headings over names, the surest first. */
export const NAME_HEADINGS = [
  new RegExp(`^(${PEPTIDE}|${SEQUENCE}|${THING}|pattern)?name$|^(nom|nombre|nome|bezeichnung)$`),
  new RegExp(`^(${PEPTIDE}|${SEQUENCE}|${THING}|pattern|elm)?(id|identifier)$`),
  new RegExp(`^(${PEPTIDE}|${THING})$`),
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

function byHeading(rows: readonly TableRow[], kinds: readonly RegExp[], depth: number): Header | undefined {
  for (let index = 0; index < Math.min(rows.length, depth); index++) {
    for (const kind of kinds) {
      const columns = columnsUnder(rows, index, kind);
      if (columns.length > 0) return { index, columns };
    }
  }
  return undefined;
}

/** With no known heading, the first row is a header if it is unlike those under it. */
function byContents(rows: readonly TableRow[]): Header {
  const first = rows.findIndex((row) => !isCommentRow(row));
  const cells = rows[first]?.cells ?? [];
  const under = sampleUnder(rows, first);
  // Where the markers' own column is empty, no other may stand in for it.
  const isUnfilled = (cell: string, column: number): boolean =>
    isSequenceHeading(cell) && !mostly(under, column, Boolean);
  if (cells.some(isUnfilled)) return { index: first, columns: [] };
  const sample = under.length > 0 ? under : sampleUnder(rows, first - 1);
  const width = Math.max(0, ...sample.map(({ cells }) => cells.length));
  const columns = holdingMarkers([...Array(Math.min(width, MOST_COLUMNS)).keys()], sample);
  const isUnlike = (cell: string, column: number): boolean =>
    columns.includes(column)
      ? /^\p{Lu}?[\p{Ll} _]+$/u.test(cell) && mostly(under, column, looksLikeMarker)
      : /\p{L}{2}/u.test(cell) && !NO_VALUE.test(cell) && mostly(under, column, isNumber);
  if (!cells.some(isUnlike)) return { index: -1, columns };
  const hinted = columns.filter((column) => LOOSE.test(key(cells[column] ?? '')));
  return { index: first, columns: hinted.length > 0 ? hinted : columns };
}

/** The header of a table. */
export function findHeader(rows: readonly TableRow[]): Header {
  const known = byHeading(rows, [SURE, LIKELY], 20) ?? byHeading(rows, [SURE], HEADER_ROWS);
  if (known) return known;
  const loose = byHeading(rows, [LOOSE], 20);
  // Names like peptide1 and peptide2 follow each other, which headings do not.
  const below = columnsHeaded(rows[(loose?.index ?? 0) + 1]?.cells ?? [], LOOSE);
  return loose?.columns.some((column) => !below.includes(column)) ? loose : byContents(rows);
}

/** Whether a sheet has markers: under a heading, or in capitals and longer than most abbreviations. */
export function hasMarkerColumn(rows: readonly TableRow[]): boolean {
  const { index, columns } = findHeader(rows);
  const isMarkers = (column: number): boolean =>
    isSequenceHeading(rows[index]?.cells[column] ?? '') ||
    mostly(sampleUnder(rows, index), column, (cell) => cell.length > 5 && looksLikeMarker(cell));
  return columns.some(isMarkers);
}
