import { gradebookOf, type ClassMarks, type Trouble, troubleIn } from '../core/challenge/marking.js';
import { csvFile } from '../files/csv.js';

/** Where a class had trouble, and its gradebook as a file. Every answer is marked afresh, which is work for a worker. */
export async function marking({
  marks,
  format,
}: {
  marks: ClassMarks;
  format: 'csv' | 'xlsx';
}): Promise<{ trouble: Trouble; data: Uint8Array }> {
  const { columns, rows } = gradebookOf(marks);
  if (format === 'csv') return { trouble: troubleIn(marks), data: csvFile(columns, rows) };
  const { workbookFile } = await import('../files/tables/result-workbook.js');
  return { trouble: troubleIn(marks), data: await workbookFile(columns, rows, []) };
}
