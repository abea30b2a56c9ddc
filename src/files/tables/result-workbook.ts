import type { Blob } from 'node:buffer';
import type { Stream } from 'node:stream';
import writeXlsxFile, { type Feature, type Row, type Sheet } from 'write-excel-file/node';
import { phrase, type Phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import { english } from '../../language/say.js';
import type { Cell, ExtraSheet } from '../cell.js';

/** The most characters that a spreadsheet's cell holds. */
const MAX_TEXT_LENGTH = 32_767;
/** The most digits that every double keeps. */
const SAFE_DIGITS = 15;
const WIDTH = { least: 8, most: 60, rowsMeasured: 200 };

/** A numeral as a number if that is the same value, and otherwise as text, so that no digit is lost. */
function numeralValue(numeral: string): number | string {
  const value = Number(numeral);
  const digits = numeral.replace(/e.*|\D/g, '').replace(/^0+|0+$/g, '');
  const inRange = digits === '' || (Math.abs(value) > 1e-307 && Math.abs(value) < 1e308);
  return inRange && (digits.length <= SAFE_DIGITS || String(value) === numeral) ? value : numeral;
}

/** A string is stored as text, which a spreadsheet never runs, whatever it starts with. */
function sheetValue(cell: Cell): string | number | null {
  if (cell === null || typeof cell === 'number') return cell;
  if (typeof cell === 'string') return clip(cell, MAX_TEXT_LENGTH).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  return 'numeral' in cell ? numeralValue(cell.numeral) : sheetValue(english(cell));
}

/** Widths that show the first rows. A number in too narrow a column would show as ### or be rounded. */
function columnsFor(rows: readonly (readonly (string | number | null)[])[]): { width: number }[] {
  const measured = rows.slice(0, WIDTH.rowsMeasured);
  return (rows[0] ?? []).map((_, at) => {
    const longest = Math.max(...measured.map((row) => String(row[at] ?? '').length));
    return { width: Math.min(Math.max(longest + 2, WIDTH.least), WIDTH.most) };
  });
}

function sheetOf({ name, headings, rows }: ExtraSheet): Sheet<Buffer> {
  const values = [headings, ...rows].map((row) => row.map(sheetValue));
  const header: Row = headings.map((heading) => ({ value: String(sheetValue(heading)), fontWeight: 'bold' }));
  return {
    sheet: english(name),
    data: [header, ...values.slice(1)],
    columns: columnsFor(values),
    stickyRowsCount: 1,
  };
}

/** The writer leaves out the style "Normal", which other programs expect of every workbook. */
const DEFAULT_STYLE: Feature<Buffer | Stream | Blob> = {
  files: {
    transform: {
      'xl/styles.xml': {
        transform: (xml) =>
          xml.replace(
            /<cellXfs.*<\/cellXfs>/s,
            '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>$&' +
              '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>',
          ),
      },
    },
  },
};

/** An .xlsx file: a sheet of rows under their headings, then any `second`, and one of any notes. It holds no formula. */
export function workbookFile(
  headings: readonly string[],
  rows: readonly (readonly Cell[])[],
  notes: readonly Phrase[],
  second?: ExtraSheet,
): Promise<Buffer> {
  const sheets = [{ name: phrase('workbook-results'), headings, rows }, ...(second ? [second] : [])].map(
    sheetOf,
  );
  if (notes.length > 0)
    sheets.push({ sheet: english('workbook-notes'), data: notes.map((note) => [sheetValue(note)]) });
  return writeXlsxFile(sheets, { features: [DEFAULT_STYLE] }).toBuffer();
}
