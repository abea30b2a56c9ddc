// What a table's cells and columns hold.
import { Mistake } from '../../../core/mistake.js';
import type { TableRow } from '../../tables/table.js';
import { isComment } from '../lines.js';
import { readingsOf } from './notation.js';

/** How many rows are looked at to tell what a column holds. */
const SAMPLE_ROWS = 50;

/** What R, pandas and spreadsheets write for no value. Some of them could be read as residues. */
export const NO_VALUE = /^(NA|NaN|nan|N\/A|n\/a|NULL|null|None|none|TRUE|FALSE|-+|#\S+)$/;

/** Whether a cell is a number, in any locale. */
export const isNumber = (cell: string): boolean => /^[-+]?[\d.,]+(e[-+]?\d+)?%?$/i.test(cell);

/** Whether a row is commented out. A first cell that is a label or an error value does not make it so. */
export const isCommentRow = ({ cells: [first = ''] }: TableRow): boolean =>
  first.startsWith('#') && isComment(first);

/** The letters or pattern that a cell stands for, if it can be read as a marker. */
export function markerIn(cell: string): string | undefined {
  if (NO_VALUE.test(cell)) return undefined;
  const entry = { kind: 'line', name: '', body: cell, source: '', line: 0 } as const;
  const dna = /[ACGT]{3} [ACGT]{3}|[/\]-][ACGT]{8}/i.test(cell);
  try {
    return readingsOf(entry, { dna, hasStops: () => false }).all[0].sequence || undefined;
  } catch (error) {
    if (error instanceof Mistake) return undefined;
    throw error;
  }
}

/** Any word can be read as residues, but markers are mostly in capitals, and names are not. */
export const looksLikeMarker = (cell: string): boolean =>
  /[A-Z][^A-Z]*[A-Z]|[[{]/.test(cell) &&
  !/^[a-z]*[A-Z][a-z]+[A-Z]?$/.test(cell) &&
  markerIn(cell) !== undefined;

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

/** Signs of a marker, the surest first. One that cannot be read comes before small letters, which any name has. */
const SIGNS: readonly ((cell: string) => boolean)[] = [
  looksLikeMarker,
  (cell) => /^[^ ]*[A-Z]{4}|[A-Z][[(<{.-]/.test(cell),
  (cell) => !/\d$/.test(cell) && markerIn(cell) !== undefined,
];

/** Of some columns, those that show the surest sign of holding markers. */
export function holdingMarkers(columns: readonly number[], rows: readonly TableRow[]): number[] {
  for (const sign of SIGNS) {
    const found = columns.filter((column) => mostly(rows, column, sign));
    if (found.length > 0) return found;
  }
  return [];
}
