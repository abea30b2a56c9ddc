import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import writeXlsxFile from 'write-excel-file/node';

/** An .xlsx file, from its sheets' rows by their names, or from the rows of its one sheet. */
export function workbook(sheets: unknown[][] | Record<string, unknown[][]>): Promise<Buffer> {
  const named = Object.entries(Array.isArray(sheets) ? { Sheet1: sheets } : sheets);
  return writeXlsxFile(named.map(([sheet, data]) => ({ sheet, data, dateFormat: 'd-mmm' }))).toBuffer();
}

/** A workbook with the XML of one part changed, for what the writer cannot make. */
export function edited(bytes: Uint8Array, edit: (xml: string) => string, part = 'xl/worksheets/sheet1.xml') {
  const parts = unzipSync(bytes);
  return Buffer.from(zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part]))) }));
}

/** A workbook whose sheet has exactly this XML for its rows. */
export const workbookOfXml = async (rows: string) =>
  edited(await workbook([['x']]), (xml) => xml.replace(/(?<=<sheetData>).*(?=<\/sheetData>)/s, () => rows));

/** Each sheet's rows by its name, straight from the library. */
export const sheetsOf = async (bytes: Uint8Array) =>
  Object.fromEntries((await readXlsxFile(Buffer.from(bytes))).map(({ sheet, data }) => [sheet, data]));
