import { zipSync } from 'fflate';
import readXlsxFile, { type Sheet } from 'read-excel-file/node';
import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase, type Value } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import { recognise } from '../signatures.js';
import { type Hidden, hiddenIn, hiddenNotes } from './hidden.js';
import type { CellType, Table, TableRow } from './table.js';
import { INDEX_PART, prepareParts, unpackParts } from './workbook-parts.js';

/** Whether a sheet's rows are what the reader is looking for. */
export type SheetTest = (rows: readonly TableRow[]) => boolean;

const SHEETS_NAMED = 5;

/** A number comes out as the shortest decimal of its stored value, so 0.1 is not 0.10000000000000001. */
function cellText(value: unknown): string {
  if (value instanceof Date)
    return (value.toJSON() ?? '').replace(/(T00:00:00)?\.\d+Z$/, '').replace('T', ' ');
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? value.replace(/\r\n?/g, '\n') : '';
}

const cellType = (value: unknown): CellType =>
  value instanceof Date ? 'date' : typeof value === 'number' ? 'number' : 'text';

/** A sheet that holds only a chart has no data. */
function rowsOf({ data = [] }: Partial<Sheet>): TableRow[] {
  return data.flatMap((padded, at) => {
    const values = padded.slice(0, padded.findLastIndex((value) => value !== null) + 1);
    return values.length > 0
      ? [{ line: at + 1, cells: values.map(cellText), types: values.map(cellType) }]
      : [];
  });
}

async function readSheets(
  bytes: Buffer,
  maxBytes: number,
  subject: Value,
): Promise<(Sheet & { hidden: Hidden | undefined })[] | undefined> {
  const parts = await unpackParts(bytes, maxBytes, subject);
  if (!parts.has(INDEX_PART)) return undefined;
  prepareParts(parts, maxBytes, subject);
  const files = Object.fromEntries([...parts].map(([path, xml]) => [path, Buffer.from(xml, 'latin1')]));
  const hidden = hiddenIn(parts);
  parts.clear();
  const sheets = await readXlsxFile(Buffer.from(zipSync(files, { level: 0 }).buffer));
  return sheets.map((sheet, at) => ({ ...sheet, hidden: hidden[at] }));
}

function sheetNote(name: string, others: readonly string[]): Phrase {
  if (others.length === 0) return phrase('workbook-sheet', { name });
  const more = others.length - SHEETS_NAMED;
  const names = others.slice(0, SHEETS_NAMED).map((other) => `"${other}"`);
  return phrase('workbook-sheet-of-many', {
    name,
    others: more > 0 ? [...names, phrase('file-more', { count: more })] : names,
  });
}

/** The first sheet of an .xlsx file that `suits`, or else the first with anything in it. Any other zip is a `Mistake`. */
export async function readWorkbook(
  bytes: Buffer,
  maxBytes: number,
  subject: Value,
  suits: SheetTest = () => true,
): Promise<Table> {
  const format = recognise(bytes) ?? 'archive';
  const sheets = await readSheets(bytes, maxBytes, subject).catch((error: unknown) => {
    if (error instanceof Mistake) throw error;
    if (format !== 'archive' && bytes.includes('xl/')) throw new Mistake('workbook-damaged', { subject });
  });
  if (!sheets) throw new Mistake('file-wrong-format', { subject, format });
  const filled = sheets
    .map((sheet) => ({ name: clip(sheet.sheet, 40), rows: rowsOf(sheet), hidden: sheet.hidden }))
    .filter(({ rows }) => rows.length > 0);
  const chosen = filled.find(({ rows }) => suits(rows)) ?? filled[0];
  if (!chosen) throw new Mistake('file-empty', { subject });
  const others = filled.filter((sheet) => sheet !== chosen).map(({ name }) => name);
  const { name, rows, hidden } = chosen;
  return { rows, notes: [sheetNote(name, others), ...(hidden ? hiddenNotes(rows, hidden) : [])] };
}
