// What the parts of the deck reader share: ways to split and size up a file's rows.
import { parseTable } from '../../../files/tables/delimited.js';
import type { Table } from '../../../files/tables/table.js';

/** How many rows settle how a file is read. */
export const SAMPLE_ROWS = 1000;

/** How many words a text has. */
export const wordCount = (text = ''): number => text.match(/\S+/g)?.length ?? 0;

/** The share of items that pass a test, from 0 to 1. */
export const share = <T>(items: readonly T[], test: (item: T, index: number) => boolean): number =>
  items.filter(test).length / (items.length || 1);

/** Programs quote with `"` alone. */
export const OTHER_QUOTES = /['“]/g;

/** No text that is read has this control character. */
const STAND_IN = '\x02';

/** Reads CSV or TSV in which the characters that `literal` finds neither part cells nor quote them. */
export function parseLiterally(text: string, separator: string | undefined, literal: RegExp): Table {
  const table = parseTable(
    text.replace(literal, (found) => `${STAND_IN}${found.charCodeAt(0)}${STAND_IN}`),
    separator,
  );
  const restored = (cell: string): string =>
    cell.includes(STAND_IN)
      ? cell
          .split(STAND_IN)
          .map((part, at) => (at % 2 ? String.fromCharCode(Number(part)) : part))
          .join('')
      : cell;
  return { ...table, rows: table.rows.map(({ line, cells }) => ({ line, cells: cells.map(restored) })) };
}
