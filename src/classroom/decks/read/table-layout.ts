// Works out how a table's rows hold its cards. The many decide, and the way chosen is always named in a note.
import type { Table, TableRow } from '../../../files/tables/table.js';
import { type Phrase, phrase } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import { naming } from '../rules/cards.js';
import type { Sides } from '../rules/source.js';
import { readColumns } from './columns.js';
import { headerOf } from './headings.js';
import { withoutLabels } from './labels.js';
import { PARTING, readCells } from './lists.js';
import { quoted, SAMPLE_ROWS, share, wordCount } from './rows.js';

/** A table with no header is a term, a clue and perhaps some tags. A wider one is a grid of words. */
const WIDEST_WITHOUT_HEADER = 4;

const ARTICLE = /^(?:an?|the|to) /i;

/** Whether the second cell reads like an account of the first. */
const explains = ({ cells: [first = '', second = ''] }: TableRow): boolean =>
  wordCount(second) > Math.max(2, wordCount(first)) || (ARTICLE.test(second) && !ARTICLE.test(first));

/** Whether rows with no header have a clue beside each term, and are not just terms. */
function haveClues(rows: readonly TableRow[], separator: string | undefined): boolean {
  const wide = rows.filter(({ cells }) => cells.length > 1);
  if (wide.length === 0) return true;
  if (rows.length === 1 && wide[0]?.cells.length !== 2) return false;
  if (share(wide, explains) > 0.5) return true;
  if (separator === ',' || separator === ';') {
    const tagged = new Set(rows.map(({ cells }) => cells.at(-1))).size <= rows.length / 2;
    return rows.length > 1 && (tagged || share(rows, ({ cells }) => cells.length === 2) > 0.5);
  }
  const commasToo = share(rows, ({ cells }) => cells.length === 1 && PARTING.test(cells.join())) >= 0.5;
  return !commasToo && share(wide, ({ cells }) => cells.length <= WIDEST_WITHOUT_HEADER) > 0.5;
}

/** Leaves out a first line that ends in a colon, or that stands alone above a header. */
export function withoutTitle(rows: readonly TableRow[], notes: Phrase[]): readonly TableRow[] {
  const [first, ...rest] = rows;
  if (first?.cells.length !== 1 || rest.length === 0) return rows;
  const aboveHeader = (headerOf(rest)?.row.cells.length ?? 0) > 1;
  if (!aboveHeader && !first.cells[0]?.endsWith(':')) return rows;
  notes.push(phrase('deck-title', { text: clip(quoted(first).term, 40) }));
  return rest;
}

/** Quizlet does not quote a clue that holds its separator, so rows of uneven width are put together again. */
function rejoined(
  rows: readonly TableRow[],
  separator: string | undefined,
  notes: Phrase[],
): readonly TableRow[] {
  const wider = rows.filter(({ cells }) => cells.length > 2);
  const even = wider.length === rows.length && new Set(rows.map(({ cells }) => cells.length)).size === 1;
  if (wider.length === 0 || even || (separator !== ',' && separator !== ';')) return rows;
  notes.push(phrase('deck-clues-joined', naming(wider.map(quoted))));
  return rows.map(({ line, cells: [term = '', ...rest] }) => ({
    line,
    cells: rest.length > 0 ? [term, rest.join(`${separator} `)] : [term],
  }));
}

/** The entries in a workbook's sheet, or in text that has a separator. */
export function readTable(
  { rows: all, separator }: Pick<Table, 'rows' | 'separator'>,
  notes: Phrase[],
): Sides {
  const titled = withoutTitle(all, notes);
  const header = headerOf(titled);
  if (header) {
    const body = titled.slice(1);
    // A column of numbers has its heading, and must keep its place under it.
    const numbered = body.some(({ cells: [first = ''] }) => !/\p{L}/u.test(first));
    return readColumns(numbered ? body : withoutLabels(body, notes), header, notes);
  }
  const rows = withoutLabels(titled, notes);
  if (!haveClues(rows.slice(0, SAMPLE_ROWS), separator))
    return { entries: readCells(rows, separator, notes), languages: {} };
  return readColumns(rejoined(rows, separator, notes), undefined, notes);
}
