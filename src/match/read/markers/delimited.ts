// Tells a table of markers from a list of them, in which a name may have commas too.
import { parseTable } from '../../../files/tables/delimited.js';
import type { Table, TableRow } from '../../../files/tables/table.js';
import { nextHeader } from '../formats/fasta.js';
import { isComment } from '../lines.js';
import { isSequenceHeading } from './header.js';
import { nameEnd, outsideBrackets } from './line.js';
import { LISTED_MODIFICATIONS } from './peptide.js';

const START_LENGTH = 2 ** 16;
const START_LINES = 200;
const SEPARATOR = /[\t;,]/;

/** Whether a line is quoted, or has a separator that is no part of a marker or its name. */
function hasCells(line: string): boolean {
  if (line.startsWith('"')) return nameEnd(line) < 0 || line.endsWith('"') || SEPARATOR.test(line);
  const marker = line.slice(nameEnd(line) + 1).replace(LISTED_MODIFICATIONS, '');
  return /[\t,;] ?[^\t,;\s]/.test(outsideBrackets(marker).trim());
}

/** A pattern's own comma, as in `x(2,4)`, is often typed into a CSV with no quotes. */
function withRepeatsWhole(row: TableRow): TableRow {
  const cells: string[] = [];
  for (const cell of row.cells) {
    const isRest = /^\d+[)}]/.test(cell) && /[({]\d+$/.test(cells.at(-1)?.slice(-12) ?? '');
    cells.push(isRest ? `${cells.pop()},${cell}` : cell);
  }
  return cells.length < row.cells.length ? { ...row, cells } : row;
}

/** R writes a name before each row and no heading over it, so that every heading stands one column too far left. */
function withRowNames(table: Table, text: string): Table {
  const [header, ...rows] = table.rows;
  if (!header || rows.length === 0) return table;
  const isLonger = rows.every(({ cells }) => cells.length === header.cells.length + 1);
  const isR = /^".*"\n"/.test(text) || rows.every(({ cells }) => /^\d+$/.test(cells[0] ?? ''));
  if (!isLonger || !isR || !header.cells.some(isSequenceHeading)) return table;
  return { ...table, rows: [{ ...header, cells: ['', ...header.cells] }, ...rows] };
}

function parsed(text: string, separator?: string): Table {
  const table = parseTable(text, separator);
  return withRowNames(
    table.separator === ',' ? { ...table, rows: table.rows.map(withRepeatsWhole) } : table,
    text,
  );
}

/** The table that a text is, if it has a header or most of its lines have cells. */
export function tableIn(text: string): Table | undefined {
  const start = text.slice(0, START_LENGTH);
  if (nextHeader(start, 0) < start.length) return undefined;
  const isRow = (line: string): boolean =>
    line !== '' && !line.startsWith(';') && !isComment(line.split(SEPARATOR, 1)[0] ?? '');
  const lines = start
    .split('\n', START_LINES)
    .map((line) => line.trim())
    .filter(isRow);
  const [first = '', ...rest] = lines;
  const separator = SEPARATOR.exec(first)?.[0];
  if (separator && hasCells(first) && first.split(separator).some(isSequenceHeading))
    return parsed(text, separator);
  if (first && 2 * lines.filter(hasCells).length >= lines.length) return parsed(text);
  // Among small letters a heading may be one more peptide, and above named markers it is no table's.
  const isHeaded = /^[\p{L} ._]+$/u.test(first) && isSequenceHeading(first) && /[A-Z]/.test(rest.join(''));
  return isHeaded && rest.every((line) => nameEnd(line) < 0) ? parsed(text, '\t') : undefined;
}
