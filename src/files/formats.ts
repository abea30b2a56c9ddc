import type { Phrase } from '../language/phrase.js';
import { english } from '../language/say.js';
import type { Cell } from './cell.js';
import { csvLine } from './csv.js';

/** Writes a table piece by piece, so that it never has to be whole in memory. Each serves one table. */
export interface TableFormat {
  readonly head: string;
  readonly row: (cells: readonly Cell[]) => string;
  readonly tail: (notes: readonly Phrase[]) => string;
}

/** CSV with a header. It has no place for notes. */
export const csvFormat = (columns: readonly string[]): TableFormat => ({
  head: csvLine(columns),
  row: csvLine,
  tail: () => '',
});

/** A cell as plain data. A numeral becomes the nearest double, as it would in `JSON.parse`. */
export function plainValue(cell: Cell): string | number | null {
  if (cell === null || typeof cell !== 'object') return cell;
  return 'numeral' in cell ? Number(cell.numeral) : english(cell);
}

/** The object that `jsonFormat` writes for a row. */
export const jsonRow = (
  columns: readonly string[],
  cells: readonly Cell[],
): Record<string, string | number | null> =>
  Object.fromEntries(columns.map((column, at) => [column, plainValue(cells[at] ?? null)]));

const jsonCell = (cell: Cell): string =>
  cell !== null && typeof cell === 'object' && 'numeral' in cell
    ? cell.numeral
    : JSON.stringify(plainValue(cell));

/** `{ "rows": [...], "notes": [...] }`, one row to a line, with null for an empty cell. If `continued`, rows came before. */
export function jsonFormat(columns: readonly string[], continued = false): TableFormat {
  let rows = Number(continued);
  return {
    head: '{"rows":[',
    row: (cells) => {
      const pairs = columns.map((column, at) => `"${column}":${jsonCell(cells[at] ?? null)}`);
      return `${rows++ > 0 ? ',' : ''}\n{${pairs.join(',')}}`;
    },
    tail: (notes) => `\n],"notes":${JSON.stringify(notes.map((note) => english(note)))}}\n`,
  };
}
