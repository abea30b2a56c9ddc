import type { Cell } from './cell.js';
import { csvFile } from './csv.js';

/** A table as a CSV file or a workbook. */
export async function tableFile(table: {
  columns: readonly string[];
  rows: readonly (readonly Cell[])[];
  format: 'csv' | 'xlsx';
}): Promise<Uint8Array> {
  if (table.format === 'csv') return csvFile(table.columns, table.rows);
  const { workbookFile } = await import('./tables/result-workbook.js');
  return workbookFile(table.columns, table.rows, []);
}
