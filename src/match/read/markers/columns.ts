// Chooses a table's column of markers, and that of their names.
import type { TableRow } from '../../../files/tables/table.js';
import { Mistake } from '../../../language/mistake.js';
import type { Value } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import { BED_NAME, isBed, isNumber, markersIn, mostly, sampleUnder } from './cells.js';
import { columnsHeaded, findHeader, NAME_HEADINGS } from './header.js';

/** Where a table's markers are. Columns count from 0. */
export interface MarkerColumns {
  /** The index of the row of headings, or −1. */
  readonly header: number;
  readonly headings: readonly string[];
  readonly sequence: number;
  readonly name: number | undefined;
}

const COLUMNS_NAMED = 5;

/** What a message calls a column: its heading in quotes, or its number. */
export const columnTitle = (headings: readonly string[], column: number): Value =>
  headings[column] ? `"${clip(headings[column], 40)}"` : column + 1;

/** Whether columns hold the same peptides, as they do with and without their modifications. */
const agree = (columns: readonly number[], rows: readonly TableRow[]): boolean =>
  rows.every(({ cells }) => {
    const [first, ...rest] = columns
      .map((column) => markersIn(cells[column] ?? ''))
      .filter(({ length }) => length > 0);
    return !first || first.some((marker) => rest.every((markers) => markers.includes(marker)));
  });

/** Of columns that agree, the one with the most markers that need nothing taken off. */
function barest(columns: readonly number[], rows: readonly TableRow[]): number | undefined {
  const score = (column: number): number =>
    rows.reduce(
      (sum, { cells }) =>
        sum + (cells[column] ? rows.length : 0) + Number(/^[A-Z]+$/.test(cells[column] ?? '')),
      0,
    );
  return columns.toSorted((one, other) => score(other) - score(one))[0];
}

/** A score, a charge such as 2+ and a measure such as 60 °C name nothing. */
const isName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !isNumber(cell) && !/^[\d.,]+( \S{2,}|°C)$|^(true|false)$/i.test(cell);

function nameColumn(
  headings: readonly string[],
  rows: readonly TableRow[],
  taken: readonly number[],
): number | undefined {
  const holds = (column: number, test: (cell: string) => boolean): boolean =>
    !taken.includes(column) && mostly(rows, column, test);
  const hasText = (column: number): boolean => holds(column, isName);
  // Only the surest heading makes names of any cells. The others also stand over scores.
  const headed = NAME_HEADINGS.flatMap((kind, rank) =>
    columnsHeaded(headings, kind).filter((column) =>
      holds(column, (cell) => rank === 0 || isName(cell) || /^#?\d+$/.test(cell)),
    ),
  );
  if (headed.length > 0) return headed[0];
  if (headings.length === 0 && isBed(rows) && !taken.includes(0) && hasText(BED_NAME)) return BED_NAME;
  // In a narrow table, the only other column of text can only be names.
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const texts = width > (headings.length > 0 ? 2 : 3) ? [] : [0, 1, 2].filter(hasText);
  return texts.length === 1 ? texts[0] : undefined;
}

/** Finds a table's columns. If none holds markers, or several might, it is a `Mistake` that asks. */
export function findColumns(rows: readonly TableRow[], source: Value): MarkerColumns {
  const { index: header, headings, columns } = findHeader(rows);
  const sample = sampleUnder(rows, header);
  const sequence = barest(columns, sample);
  if (sequence === undefined) throw new Mistake('sequences-no-column', { source });
  if (!agree(columns, sample)) {
    const titles = columns.slice(0, COLUMNS_NAMED).map((column) => columnTitle(headings, column));
    throw new Mistake('sequences-which-column', { source, columns: titles });
  }
  return { header, headings, sequence, name: nameColumn(headings, sample, columns) };
}
