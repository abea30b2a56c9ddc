import type { TableRow } from '../../files/tables/table.js';
import { readHeader } from './header.js';
import { isWrittenOut, numbersAmong } from './lines.js';

const ROWS_PER_PIECE = 2000;
const ROWS_TRIED = 50;

/** Whether a sheet starts like one of equations, and not like a cover or a page of instructions. */
export const holdsEquations = (rows: readonly TableRow[]): boolean =>
  rows
    .slice(0, ROWS_TRIED)
    .some(
      ({ cells }) =>
        readHeader(cells) ||
        (cells.length === 3 && numbersAmong(cells) === 3) ||
        cells.some((cell) => /[\^²]|\)\(/.test(cell) && isWrittenOut(cell)),
    );

/** A sheet as text with tabs, each row on the line of its number, so that it is read by the rules for any file. */
export function* sheetText(rows: readonly TableRow[]): Iterable<string> {
  let [text, last] = ['', 1];
  for (const [at, { line, cells }] of rows.entries()) {
    text += '\n'.repeat(line - last) + cells.map((cell) => cell.replace(/[\t\n"“']/g, ' ')).join('\t');
    last = line;
    if (at % ROWS_PER_PIECE === 0) {
      yield text;
      text = '';
    }
  }
  yield text;
}
