import { splitLine } from '../../files/tables/split.js';
import { withoutMarkup } from '../rules/markup.js';
import { isLabel } from './labels.js';
import { isWrittenOut } from './lines.js';
import { isAnswer, isAside } from './pieces.js';

/** A table in which one column has equations written out, and the others have names, marks and the like. */
export interface EquationTable {
  readonly separator: string;
  readonly column: number;
  /** The index of the header's line, or −1. */
  readonly header: number;
  readonly width: number;
}

const EQUATION_HEADING =
  /^(?:quadratic|equa|équa|ecua|gleichung|question|problem|aufgabe|exerci|expression|formula|function|уравнение)/i;
/** A comma that is not inside a number such as 0,5 or 0,(3), and not followed by a space as in a sentence. */
const SEPARATING_COMMA = /[^\d\s],\S|\S,(?!\(\d)[^\d\s]/;

const isEquation = (cell: string): boolean => isWrittenOut(cell) && !isAnswer(cell);

/** Whether the comma before a column is between digits, and so may be part of a number. */
const cutsNumber = (cells: readonly string[], column: number): boolean =>
  /\p{Nd}$/u.test(cells[column - 1] ?? '') && /^(?:\\[!,]|\()?\p{Nd}/u.test(cells[column] ?? '');

/** `above` is the index of the line over the `written` ones, which may be their header. */
function tableWith(
  separator: string,
  lines: readonly string[],
  written: readonly string[],
  above: number,
  isSheet: boolean,
): EquationTable | undefined {
  const rows = written.map((line) => splitLine(line, separator).cells);
  const filled = new Set(
    rows.flatMap((cells) => cells.flatMap((cell, at) => (isEquation(cell) ? [at] : []))),
  );
  const headings = splitLine(lines[above] ?? '', separator).cells;
  const named = headings.findIndex((heading, at) => EQUATION_HEADING.test(heading) && filled.has(at));
  if (named >= 0 && headings.length >= 2)
    return { separator, column: named, header: above, width: headings.length };

  const [column = 0] = filled;
  const complete = rows.filter((cells) => cells.length >= 2 && /[=()]|.[-−+]/.test(cells[column] ?? ''));
  if (filled.size !== 1 || 2 * complete.length <= rows.length) return undefined;
  const width = Math.max(...rows.map(({ length }) => length));
  const table =
    headings.length >= width
      ? { separator, column, header: above, width: headings.length }
      : { separator, column, header: -1, width };
  // With no heading to say what they are, words beside an equation may be a condition on it.
  const mayBearOnIt = (cell: string, at: number): boolean =>
    at !== column && /[\p{L}<>≤≥]/u.test(cell) && !isAside(withoutMarkup(cell), at < column);
  if (table.header < 0 && rows.some((cells) => cells.some(mayBearOnIt))) return undefined;
  if (separator === ',') {
    const regular =
      rows.every(({ length }) => length === width) &&
      written.some((line) => SEPARATING_COMMA.test(withoutMarkup(line)));
    const mayBeDecimals =
      table.header < 0 &&
      (rows.every((cells) => cutsNumber(cells, column)) ||
        rows.some((cells) => cutsNumber(cells, column + 1)));
    return regular && !mayBeDecimals ? table : undefined;
  }
  // A numbered list is no table, and nor are the terms of equations that tabs line up.
  const others = rows.flatMap((cells) => cells.filter((cell, at) => cell && at !== column));
  const isList = others.every(isLabel) || others.some((cell) => /^[-−+=]/.test(cell));
  return isSheet || table.header >= 0 || !isList ? table : undefined;
}

/** The table that the `written` ones among some lines form, if they form one. */
export function findEquationTable(
  lines: readonly string[],
  written: readonly number[],
  separators: readonly string[],
  isSheet: boolean,
): EquationTable | undefined {
  const above = lines.findLastIndex((line, at) => at < (written[0] ?? 0) && /[^\s,;]/.test(line));
  const texts = written.map((at) => lines[at] ?? '');
  for (const separator of separators) {
    const table =
      texts.some((text) => text.includes(separator)) && tableWith(separator, lines, texts, above, isSheet);
    if (table) return table;
  }
  return undefined;
}
