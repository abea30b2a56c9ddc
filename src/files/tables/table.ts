import type { Phrase } from '../../language/phrase.js';
import type { Cell } from '../cell.js';

/** How a workbook stores a cell. An error value such as `#N/A` is text. */
export type CellType = 'text' | 'number' | 'date';

/** A row that is not empty. */
export interface TableRow {
  /** The line on which it starts, or its number in the sheet. */
  readonly line: number;
  /** Without quotes or the space around them, and without empty ones at the end. A date is like 2026-03-04. */
  readonly cells: readonly string[];
  /** The type of each cell, if the row is from a workbook. */
  readonly types?: readonly CellType[];
  /** Whether the last cell opens a quote that nothing closes. */
  readonly unclosed?: boolean;
}

/** The rows of a CSV file or of a workbook's sheet. Comments and headers are for its user to find. */
export interface Table {
  readonly rows: readonly TableRow[];
  /** What parts the cells, in text that has more than one column. */
  readonly separator?: string | undefined;
  /** Which sheet was read, and what it hides. */
  readonly notes: readonly Phrase[];
}

/** A measure as programs write it: 41.5, 2001.0, 1.2E+07. Neither 007 nor 2310009E13 is one. */
const MEASURE = /^-?(?=[\d.]{1,15}(?:e|$))(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]\d\d?)?$/i;
/** Exercise 1.10 is not exercise 1.1. */
const NUMBERING = /^[1-9]\d?\.[1-9]0$/;

/** The cells outside the `used` columns, to keep beside the results. Text such as 007 stays text. */
export function otherCells({ cells, types }: TableRow, used: readonly number[]): Cell[] {
  return cells.flatMap((cell, at): Cell[] => {
    if (used.includes(at)) return [];
    const isNumber = types ? types[at] === 'number' : MEASURE.test(cell) && !NUMBERING.test(cell);
    return [isNumber ? Number(cell) : cell || null];
  });
}
