import { folded } from '../rules/characters.js';
import { numbersAmong } from './lines.js';

/** Where a, b and c are in a row, and how many values a row may have. */
export interface Columns {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly width: number;
}

/** The columns of a file with no header. */
export const IN_ORDER: Columns = { a: 0, b: 1, c: 2, width: 3 };

const NAMES = ['a', 'b', 'c'] as const;
const TERMS = [/^x ?(?:\^2|²|2)$/, /^x$/, /^(?:const(?:ante?)?\.?|1)$/];

/** A heading that is the name alone. NumPy and others put `# ` before their header. */
const exactName = (heading: string): string =>
  folded(heading)
    .replace(/^#\s*| ?=$/g, '')
    .toLowerCase();

/** A heading with the name as one of its words, such as "coef_a" or "B (linear)", or with its term: "x²". */
function looseName(heading: string): string {
  const text = exactName(heading);
  const names = text.match(/(?<![\p{L}\d])[abc](?![\p{L}\d])/gu) ?? [];
  if (names.length === 1 && text.length <= 40 && !/=.*\d|[-−+] ?\d/.test(text)) return names.join('');
  return NAMES[TERMS.findIndex((term) => term.test(text))] ?? '';
}

const columnsOf = (headings: readonly string[]): number[][] =>
  NAMES.map((name) => headings.flatMap((heading, at) => (heading === name ? [at] : [])));

/** The cells under a, b and c. */
export const coefficientsIn = (cells: readonly string[], { a, b, c }: Columns): string[] =>
  [a, b, c].map((column) => cells[column] ?? '');

/** The same columns, in rows that have `by` more cells in front. */
export const shifted = ({ a, b, c, width }: Columns, by: number): Columns => ({
  a: a + by,
  b: b + by,
  c: c + by,
  width: width + by,
});

/** The columns that a line names, or undefined if it is not a header with one each of a, b and c. */
export function readHeader(cells: readonly string[]): Columns | undefined {
  const exact = columnsOf(cells.map(exactName));
  const loose = columnsOf(cells.map(looseName));
  const found = exact.map((columns, name) => (columns.length > 0 ? columns : (loose[name] ?? [])));
  if (found.some(({ length }) => length !== 1) || numbersAmong(cells) >= 3) return undefined;
  const [a = 0, b = 0, c = 0] = found.flat();
  // The row `a,b,1` has not got a column called 1.
  return cells[c] === '1' && exact.flat().length > 0 ? undefined : { a, b, c, width: cells.length };
}

/**
 * Whether cells that name a, b and c are rather a row under `headings`, such as `P2,c,b,a` under `Name,a,b,c`.
 * They are if the names fill the columns of the numbers, no other heading comes again, and some cell is more than a name.
 */
export function isRowOfLetters(
  cells: readonly string[],
  headings: readonly string[],
  columns: Columns,
): boolean {
  const named = readHeader(cells);
  const used = [columns.a, columns.b, columns.c];
  if (!named || ![named.a, named.b, named.c].every((column) => used.includes(column))) return false;
  const others = headings.filter((heading, at) => heading && !used.includes(at)).map(exactName);
  if (cells.some((cell) => others.includes(exactName(cell)))) return false;
  const known = ['', ...NAMES, ...headings.map(exactName)];
  return cells
    .slice(0, columns.width)
    .some((cell, at) => !known.includes(exactName(cell)) && (!used.includes(at) || /[-−+*/^]/.test(cell)));
}

/** Whether a header calls its columns just a, b and c, so that nothing about it was a guess. */
export const isPlainHeader = (cells: readonly string[]): boolean =>
  columnsOf(cells.map(exactName)).every(({ length }) => length === 1);

/** What is wrong with a line that is meant as a header but is not one: a name, and how many columns have it. */
export function headerFault(cells: readonly string[]): { name: string; count: number } | undefined {
  const counts = columnsOf(cells.map(exactName)).map(({ length }) => length);
  const at = counts.findIndex((count) => count !== 1);
  return at >= 0 && counts.filter(Boolean).length >= 2
    ? { name: NAMES[at] ?? '', count: counts[at] ?? 0 }
    : undefined;
}
