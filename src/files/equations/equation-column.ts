import { splitLine } from '../tables/split.js';
import { isLabel } from './labels.js';
import { isWrittenOut } from './lines.js';
import { isAnswer } from './pieces.js';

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
/** A comma that is neither inside a number nor followed by a space, as in a sentence, nor LaTeX's `\,` or `{,}`. */
const SEPARATING_COMMA = /[^\d\s\\{],\S|[^\s\\{],[^\d\s]/;

function tableWith(
  separator: string,
  lines: readonly string[],
  written: readonly number[],
  isSheet: boolean,
): EquationTable | undefined {
  const rows = written.map((at) => splitLine(lines[at] ?? '', separator).cells);
  const filled = new Set(
    rows.flatMap((cells) => cells.flatMap((cell, at) => (isWrittenOut(cell) && !isAnswer(cell) ? [at] : []))),
  );
  const above = lines.findLastIndex((line, at) => at < (written[0] ?? 0) && /[^\s,;]/.test(line));
  const headings = splitLine(lines[above] ?? '', separator).cells;
  const named = headings.findIndex((heading, at) => EQUATION_HEADING.test(heading) && filled.has(at));
  if (named >= 0 && headings.length >= 2)
    return { separator, column: named, header: above, width: headings.length };

  const [column = 0] = filled;
  const width = Math.max(...rows.map(({ length }) => length));
  const isComplete = (cells: readonly string[]): boolean =>
    cells.length >= 2 && /[=()]|.[-−+]/.test(cells[column] ?? '');
  if (filled.size !== 1 || 2 * rows.filter(isComplete).length <= rows.length) return undefined;
  const hasHeader = headings.length >= width;
  if (separator === ',') {
    if (
      rows.some(({ length }) => length !== width) ||
      !written.some((at) => SEPARATING_COMMA.test(lines[at] ?? ''))
    )
      return undefined;
  } else if (!isSheet && !hasHeader) {
    // A numbered list is no table, and nor are the terms of equations that tabs line up.
    const others = rows.flatMap((cells) => cells.filter((cell, at) => cell && at !== column));
    if (others.every(isLabel) || others.some((cell) => /^[-−+=]/.test(cell))) return undefined;
  }
  return { separator, column, header: hasHeader ? above : -1, width: hasHeader ? headings.length : width };
}

/** The table that the `written` ones among some lines form, if they form one. */
export function findEquationTable(
  lines: readonly string[],
  written: readonly number[],
  separators: readonly string[],
  isSheet: boolean,
): EquationTable | undefined {
  for (const separator of separators) {
    const table =
      written.some((at) => lines[at]?.includes(separator)) && tableWith(separator, lines, written, isSheet);
    if (table) return table;
  }
  return undefined;
}
