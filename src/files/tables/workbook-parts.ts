// read-excel-file trusts what it is given: it unpacks without limit, pads a sheet out to its farthest cell,
// and drops error values. So a workbook is unpacked, measured and put right here first.
import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { Mistake } from '../../language/mistake.js';
import type { Value } from '../../language/phrase.js';
import { withScriptsSpelt } from './rich-text.js';

/** The XML files in a workbook by their paths, as Latin-1, which keeps every byte. */
export type Parts = Map<string, string>;

/** The part that lists the sheets. A zip without it is no .xlsx workbook. */
export const INDEX_PART = 'xl/workbook.xml';

const MAX_PARTS = 10_000;
/** No cell takes less in a sheet's XML, so the limit on bytes is also one on the cells that a sheet spans. */
const BYTES_PER_CELL = 16;

const HIDDEN_SHEET = /<(?:\w+:)?sheet\s(?=[^<>]*\bstate="(?:hidden|veryHidden)")[^<>]*\/>/g;
/** A row or cell that only has a style. Spreadsheets write those as far as a sheet's last row. */
const EMPTY_CELL = /<(?:\w+:)?c\s[^<>]*\/>/g;
const EMPTY_ROW = /<(?:\w+:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g;
const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*\bt=)"e"/g;
/** A formula that no spreadsheet has worked out, as scripts write them. */
const BARE_FORMULA =
  /<c\s(?![^<>]*\bt="str")[^<>]*?\b(r="\w+")[^<>]*><f>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g;
/** LibreOffice writes "true", and the library knows only "1". */
const DATES_FROM_1904 = /(?<=\sdate1904=["'])true/;
const ADDRESS = /<(?:\w+:)?(?:c|row)(?=\s)[^<>]*?[\s:]r\s*=\s*["']([^"'<>]*)/g;

/** The XML parts of a zip file. It stops before it unpacks more than `limit` bytes, whatever the zip claims. */
export async function unpackParts(bytes: Buffer, limit: number, subject: Value): Promise<Parts> {
  const zip = await yauzl.fromBufferPromise(bytes, { lazyEntries: true, validateEntrySizes: true });
  if (zip.entryCount > MAX_PARTS) throw new Error('No workbook has so many parts.');
  const parts: Parts = new Map();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if (!/^xl\/.*\.xml(\.rels)?$/.test(entry.fileName)) continue;
    if ((size += entry.uncompressedSize) > limit) throw new Mistake('file-too-large', { subject, limit });
    parts.set(entry.fileName, (await buffer(await zip.openReadStreamPromise(entry))).toString('latin1'));
  }
  return parts;
}

/** How many cells lie in the rectangle from A1 to a sheet's farthest row and column. */
function spanOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, address = ''] of xml.matchAll(ADDRESS)) {
    const [, letters = '', digits] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
    if (!digits) throw new Error('A cell has no proper address.');
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0),
    );
  }
  return rows * columns;
}

/** Leaves out hidden sheets, and turns error values and unworked formulas into text. Too many cells are a `Mistake`. */
export function prepareParts(parts: Parts, maxBytes: number, subject: Value): void {
  const limit = Math.floor(maxBytes / BYTES_PER_CELL);
  let cells = 0;
  for (const [path, xml] of parts) {
    const prepared = withScriptsSpelt(path === INDEX_PART ? xml.replace(DATES_FROM_1904, '1') : xml)
      .replace(HIDDEN_SHEET, '')
      .replace(EMPTY_CELL, '')
      .replace(EMPTY_ROW, '')
      .replace(ERROR_TYPE, '$1"str"')
      .replace(BARE_FORMULA, '<c $1 t="str"><v>=$2</v></c>');
    if (xml.includes('sheetData')) cells += spanOf(prepared);
    if (cells > limit) throw new Mistake('workbook-too-many-cells', { subject, limit });
    parts.set(path, prepared);
  }
}
