import { english } from '../language/say.js';
import type { Cell } from './cell.js';

/** A spreadsheet runs a cell that starts with one of these, even after spaces and even in quotes. A lone sign, such as a strand, is text. */
const FORMULA = /^(?![+-]$)\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
/** Where the separator is a semicolon or a tab, one of those starts a new cell, which could be a formula. */
const INNER_FORMULA = /(?<=[;\t\r\n])(?=[ "]*[=+\-@])/g;
const NEEDS_QUOTES = /[",;\t\r\n]/;

function textCell(text: string): string {
  const inert = FORMULA.test(text) ? `'${text}` : text;
  if (!NEEDS_QUOTES.test(inert)) return inert;
  return `"${inert.replace(INNER_FORMULA, "'").replaceAll('"', '""')}"`;
}

function csvCell(cell: Cell): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return String(cell);
  if (typeof cell === 'string') return textCell(cell);
  return 'numeral' in cell ? cell.numeral : textCell(english(cell));
}

/** One line of CSV, with its end. Text never starts a formula, and numbers stay numbers. */
export function csvLine(cells: readonly Cell[]): string {
  let line = csvCell(cells[0] ?? null);
  for (let at = 1; at < cells.length; at++) line += `,${csvCell(cells[at] ?? null)}`;
  return `${line}\n`;
}

/** A whole CSV file, header first. Beyond ASCII it has a byte-order mark, without which Excel misreads it. */
export function csvFile(columns: readonly string[], rows: readonly (readonly Cell[])[]): Uint8Array {
  const text = [columns, ...rows].map(csvLine).join('');
  return Buffer.from(Buffer.byteLength(text) > text.length ? `\uFEFF${text}` : text);
}
