// What a table's cells and columns hold.
import type { TableRow } from '../../../files/tables/table.js';
import { Mistake } from '../../../language/mistake.js';
import { isComment } from '../lines.js';
import { readingsOf } from './notation.js';

/** How many rows are looked at to tell what a column holds. */
const SAMPLE_ROWS = 50;
const FEWEST_BASES = 6;

/** What R, pandas and spreadsheets write for no value. Some of them could be read as residues. */
export const NO_VALUE = /^(NA|NaN|nan|N\/A|n\/a|NULL|null|None|none|TRUE|FALSE|-+|#\S+)$/;

/** Whether a cell is a number, in any locale. */
export const isNumber = (cell: string): boolean => /^[-+]?[\d.,]+(e[-+]?\d+)?%?$/i.test(cell);

/** Whether a row is commented out. A first cell that is a label or an error value does not make it so. */
export const isCommentRow = ({ cells: [first = ''] }: TableRow): boolean =>
  first.startsWith('#') && isComment(first);

/** A word such as Total or Description. Its letters could be residues, but not in a column of capitals. */
export const isWord = (cell: string): boolean =>
  /^\p{Lu}\p{Ll}{3,}$/u.test(cell) && !/^.[acgtun]+$|xx/.test(cell);

/** The letters or patterns that a cell may stand for, as a peptide or as bases. None, if it is no marker. */
export function markersIn(cell: string): string[] {
  if (NO_VALUE.test(cell)) return [];
  const entry = { kind: 'line', name: '', body: cell, source: '', line: 0 } as const;
  function readAs(dna: boolean): string[] {
    try {
      return readingsOf(entry, { dna, hasStops: () => false }).all.map(({ sequence }) => sequence);
    } catch (error) {
      if (error instanceof Mistake) return [];
      throw error;
    }
  }
  // Almost any name with a hyphen is a few bases with a label.
  const hasBases = cell.replace(/[^ACGTU]/gi, '').length >= FEWEST_BASES;
  const oligos = hasBases
    ? readAs(true).filter((bases) => bases.length >= FEWEST_BASES && /[ACGTU]{3}/.test(bases))
    : [];
  return [...readAs(false).filter(Boolean), ...oligos];
}

/** Any word can be read as residues, but markers are mostly in capitals, and names are not. */
export const looksLikeMarker = (cell: string): boolean =>
  /[A-Z][^A-Z]*[A-Z]|[[{]/.test(cell) &&
  !/^[a-z]*[A-Z][a-z]+[A-Z]?$/.test(cell) &&
  markersIn(cell).length > 0;

/** Some of the rows under the one at `index`. */
export const sampleUnder = (rows: readonly TableRow[], index: number): TableRow[] =>
  rows
    .slice(index + 1, index + 1 + 4 * SAMPLE_ROWS)
    .filter((row) => !isCommentRow(row))
    .slice(0, SAMPLE_ROWS);

/** Whether at least half of a column's cells pass a test. Those with no value do not count. */
export function mostly(rows: readonly TableRow[], column: number, test: (cell: string) => boolean): boolean {
  const cells = rows.map(({ cells }) => cells[column] ?? '').filter((cell) => cell && !NO_VALUE.test(cell));
  return cells.length > 0 && 2 * cells.filter(test).length >= cells.length;
}

/** Whether rows open as BED's do: with a sequence's name, a start and an end. The feature's name is next. */
export const isBed = (rows: readonly TableRow[]): boolean =>
  [1, 2].every((column) => mostly(rows, column, (cell) => /^\d+$/.test(cell)));

/** The column of a BED file that names its features. */
export const BED_NAME = 3;

/** Signs of a marker, the surest first. One that cannot be read comes before small letters, which any name has. */
const SIGNS: readonly ((cell: string) => boolean)[] = [
  looksLikeMarker,
  (cell) => /^[^ ]*[A-Z]{4}|[A-Z][[(<{.-]/.test(cell),
  (cell) => !/\d$/.test(cell) && markersIn(cell).length > 0,
];

/** Of some columns, those that show the surest sign of holding markers. */
export function holdingMarkers(columns: readonly number[], rows: readonly TableRow[]): number[] {
  for (const sign of SIGNS) {
    const found = columns.filter((column) => mostly(rows, column, sign));
    if (found.length > 0) return found;
  }
  return [];
}
