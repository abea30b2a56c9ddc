import { SPACE, splitLine } from '../../files/tables/split.js';
import { Mistake } from '../../language/mistake.js';
import { looksNumeric } from '../rules/number.js';
import { coefficientsIn, type Columns, shifted } from './header.js';

const most = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  2 * items.filter(test).length > items.length;

/** R puts a row's name in quotes, and its numbers in none. */
const quotesNameAlone = (line: string): boolean =>
  /^\s*"/.test(line) && /\p{N}/u.test(line.replace(/"[^"]*"/g, ''));

const countUp = (names: readonly string[]): boolean =>
  names.length >= 2 && [0, 1].some((first) => names.every((name, at) => name === String(first + at)));

/**
 * Whether the `lines` under a header start with row names, for which R writes no heading.
 * Rows that could as well end with a spare separator are a `Mistake`.
 */
export function hasRowNames(lines: readonly string[], separator: string, columns: Columns): boolean {
  // The added cell keeps the empty ones at the end from being dropped.
  const rows = lines.map((line) => splitLine(`${line}${separator}.`, separator).cells.slice(0, -1));
  const hasOneMore = (cells: readonly string[]): boolean =>
    cells.length === columns.width + 1 && coefficientsIn(cells, shifted(columns, 1)).every(Boolean);
  if (!most(rows, hasOneMore)) return false;

  const names = rows.map(([name = '']) => name);
  const firstIsCoefficient = [columns.a, columns.b, columns.c].includes(0);
  const mayEndSpare = separator !== SPACE && lines.every((line) => line.endsWith(separator));
  if (most(lines, quotesNameAlone) && (firstIsCoefficient || !mayEndSpare)) return true;
  if (firstIsCoefficient && !names.some(looksNumeric)) return true;
  // With commas between values, `1,5,…` and `2,5,…` are as likely to be decimals that lack their quotes.
  if (separator === ',' || !countUp(names)) return false;
  if (mayEndSpare && firstIsCoefficient) throw new Mistake('equations-row-names-unsure');
  return !mayEndSpare;
}
