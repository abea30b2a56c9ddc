import type { TableRow } from '../../files/tables/table.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import type { Coefficient, EquationRow } from '../rules/equation.js';
import { looksNumeric, type Marks, type OnLiberty, readNumber, USUAL_MARKS } from '../rules/number.js';
import { type Problem, problem, quoted } from '../rules/problem.js';
import { type Columns, IN_ORDER } from './header.js';

/** How a spreadsheet saves the date that it made of 3/4 or 1.5: `04-Mar`, `Mar-04`, `01. Mai`, `2026-03-04`. */
const DATE =
  /^(?:\d{1,2}(?:-|\. ?)\p{L}{3,5}\.?(?:[- ]\d{2,4})?|\p{L}{3,5}\.?-\d\d|\d{4}-\d\d-\d\d|\d\d\.\d\d\.\d{2,4})$/u;

function readValue(
  { cells, types }: TableRow,
  column: number,
  name: string,
  marks: Marks,
  took: OnLiberty,
): Coefficient | Problem {
  const cell = cells[column];
  if (!cell) return problem('problem-no-value', { name });
  const type = types?.[column];
  const number = readNumber(cell, type === 'number' ? USUAL_MARKS : marks, took);
  if (type !== 'date' && (typeof number === 'string' || !DATE.test(cell))) return number;
  return problem('problem-date', { name, text: quoted(cell) });
}

const inWords = (count: number): Phrase => phrase('equations-count', { count });

/** The problem of a row with `count` cells under a header with `width`. */
export const unlikeHeader = (count: number, width: number): Problem =>
  problem('problem-header-width', { count, number: inWords(count), width });

/** What is wrong with a row that has more or fewer cells than it should. */
function wrongWidth(cells: readonly string[], width: number): Problem {
  const count = cells.length;
  if (width !== IN_ORDER.width) return unlikeHeader(count, width);
  // A whole row in one cell, or with another separator than the file's, looks like three values to a person.
  const [lone] = count === 1 ? cells : [];
  return lone && !looksNumeric(lone)
    ? problem('problem-lone-value', { text: quoted(lone) })
    : problem('problem-width', { count, number: inWords(count) });
}

/** Reads a row's cells as a, b and c. With `exactWidth`, even an ignored cell may not be missing. */
export function readRow(
  row: TableRow,
  columns: Columns,
  marks: Marks,
  exactWidth: boolean,
  took: OnLiberty,
): EquationRow {
  const { line, cells } = row;
  const { width } = columns;
  if (cells.length > width || (cells.length < width && (exactWidth || width === IN_ORDER.width))) {
    return { line, ...wrongWidth(cells, width) };
  }
  const a = readValue(row, columns.a, 'a', marks, took);
  if (typeof a !== 'string') return { line, ...a };
  const b = readValue(row, columns.b, 'b', marks, took);
  if (typeof b !== 'string') return { line, ...b };
  const c = readValue(row, columns.c, 'c', marks, took);
  return typeof c === 'string' ? { line, a, b, c } : { line, ...c };
}
