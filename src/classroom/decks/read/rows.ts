// What the parts of the deck reader share: ways to size up a file's rows.
import type { TableRow } from '../../../files/tables/table.js';

/** How many rows settle a file's layout. */
export const SAMPLE_ROWS = 1000;

/** How many words a text has. */
export const wordCount = (text = ''): number => text.match(/\S+/g)?.length ?? 0;

/** The share of items that pass a test, from 0 to 1. */
export const share = <T>(items: readonly T[], test: (item: T, index: number) => boolean): number =>
  items.filter(test).length / (items.length || 1);

/** A row as a note names it. */
export const quoted = ({ line, cells }: TableRow): { line: number; term: string } => ({
  line,
  term: cells.join(', ').replace(/\s+/g, ' '),
});

/** What a spreadsheet shows for a formula that failed, in any language: #N/A, #REF!, #¡VALOR!, #ЗНАЧ!. */
export const isErrorValue = (cell: string): boolean => /^#[¡¿]?\p{Lu}[\p{Lu}\d/._ ]*[!?]?$/u.test(cell);
