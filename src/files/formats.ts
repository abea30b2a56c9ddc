import type { Cell } from '../core/table.js';
import { csvLine } from './csv.js';

/** Writes a table piece by piece, so that it never has to be whole in memory. Each serves one table. */
export interface TableFormat {
  readonly head: string;
  readonly row: (cells: readonly Cell[]) => string;
  readonly tail: (notes: readonly string[]) => string;
}

/** CSV with a header. It has no place for notes. */
export const csvFormat = (columns: readonly string[]): TableFormat => ({
  head: csvLine(columns),
  row: csvLine,
  tail: () => '',
});

const jsonCell = (cell: Cell): string =>
  cell !== null && typeof cell === 'object' ? cell.numeral : JSON.stringify(cell);

/** `{ "rows": [...], "notes": [...] }`, one row to a line, with null for an empty cell. */
export function jsonFormat(columns: readonly string[]): TableFormat {
  let rows = 0;
  return {
    head: '{"rows":[',
    row: (cells) => {
      const pairs = columns.map((column, at) => `"${column}":${jsonCell(cells[at] ?? null)}`);
      return `${rows++ > 0 ? ',' : ''}\n{${pairs.join(',')}}`;
    },
    tail: (notes) => `\n],"notes":${JSON.stringify(notes)}}\n`,
  };
}
