import { Mistake } from '../../core/mistake.js';
import { looksNumeric } from '../../core/quadratic/number.js';
import { SPACE, splitLine } from '../tables/split.js';
import { coefficientsIn, type Columns, shifted } from './header.js';

/**
 * Whether the `lines` under a header start with row names, for which R writes no heading.
 * Rows that could as well end with a spare separator are a `Mistake`.
 */
export function hasRowNames(lines: readonly string[], separator: string, columns: Columns): boolean {
  const most = (test: (line: string, at: number) => boolean): boolean =>
    2 * lines.filter(test).length > lines.length;
  // The added cell keeps the empty ones at the end from being dropped.
  const rows = lines.map((line) => splitLine(`${line}${separator}.`, separator).cells.slice(0, -1));
  const fits = (cells: readonly string[] = []): boolean =>
    cells.length === columns.width + 1 &&
    coefficientsIn(cells, shifted(columns, 1)).filter(Boolean).length === 3;
  if (!most((_, at) => fits(rows[at]))) return false;

  const names = rows.map(([name = '']) => name);
  if (new Set(names).size < names.length - 1) return false;
  const quotedAlone = most(
    (line) =>
      /^\s*"[^"]*"\s*[,;\s]/.test(line) &&
      /(?:^|[,;\s])-?\d[\d.,e+-]*(?:$|[,;\s])/.test(line.replace(/"[^"]*"/g, '""')),
  );
  // With commas between values, `1,5,…` and `2,5,…` are as likely to be decimals that lack their quotes.
  const counts =
    separator !== ',' &&
    names.length >= 2 &&
    names.every((name, at) => Number(name) === Number(names[0]) + at) &&
    Number(names[0]) <= 1;
  const areWords = columns.a * columns.b * columns.c === 0 && !names.some(looksNumeric);
  if (!quotedAlone && !counts && !areWords) return false;
  if (!counts || quotedAlone || separator === SPACE || lines.some((line) => !line.endsWith(separator)))
    return true;
  throw new Mistake('equations-row-names-unsure');
}
