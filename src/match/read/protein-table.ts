// Proteins in a column of a table, as UniProt's downloads and a lab's own sheets have them.
import type { Table, TableRow } from '../../files/tables/table.js';
import { phrase, type Value } from '../../language/phrase.js';
import { PROTEIN_LENGTH } from './doubts.js';
import type { Source } from './entry.js';
import { formatOf } from './formats/format.js';
import { isCommentRow, mostly, NO_VALUE, sampleUnder } from './markers/cells.js';
import { columnTitle } from './markers/columns.js';
import { tableIn } from './markers/delimited.js';
import { columnsHeaded, isSequenceHeading, NAME_HEADINGS } from './markers/header.js';
import { shownName } from './markers/line.js';
import type { ProteinReader } from './proteins.js';

/** A heading in capitals, such as AA or PROTEIN, is made of residues too. */
const LONGEST_HEADING = 10;
const ENTRY_HEADING = /^(entry|accession|acc|(protein|uniprot|gene)(id|accession|name)?)$/;
const DESCRIPTION_HEADING = /^(description|proteinnames|product)$/;

/** Letters in one case. A long sequence may be wrapped inside its cell, or in blocks of ten. */
const isSequence = (cell: string): boolean =>
  /^(?:[A-Z*\s-]+|[a-z*\n-]+)$/.test(cell) && /^(?:\S{10}|\S+$)/.test(cell) && !isSequenceHeading(cell);

/** The columns that hold sequences, of which some are too long for markers. */
function proteinColumns(rows: readonly TableRow[]): number[] {
  const sample = sampleUnder(rows, -1);
  const long = sample.flatMap(({ cells }) =>
    cells.flatMap((cell, column) => (cell.length >= PROTEIN_LENGTH && isSequence(cell) ? column : [])),
  );
  return [...new Set(long)].filter((column) => mostly(sample, column, isSequence));
}

/** Whether some rows have a column of whole proteins. */
export const hasProteinColumn = (rows: readonly TableRow[]): boolean => proteinColumns(rows).length > 0;

/** The table of proteins that a text is, if it is one. A protein alone on its line is no table's. */
export function proteinTableIn(file: Source): Table | undefined {
  const table = formatOf(file).holds === 'lines' ? tableIn(file.text) : undefined;
  return table && hasProteinColumn(table.rows.filter(({ cells }) => cells.length > 1)) ? table : undefined;
}

/** Gives `reader` the proteins of a table that has a column of them. */
export function readProteinTable(
  { rows, notes: tableNotes }: Table,
  source: Value,
  reader: ProteinReader,
): void {
  const columns = proteinColumns(rows);
  const isProtein = (cell = ''): boolean => cell.length > LONGEST_HEADING && isSequence(cell);
  const start = rows.findIndex(({ cells }) => columns.some((column) => isProtein(cells[column])));
  const above = rows.slice(0, start).filter(({ cells }) => columns.some((column) => cells[column]));
  const header = above.find(({ cells }) => cells.some(isSequenceHeading)) ?? above.at(-1);
  const headings = header?.cells ?? [];
  const sequence = columns.find((column) => isSequenceHeading(headings[column] ?? '')) ?? columns[0] ?? 0;
  const [name = Number(sequence === 0)] = [...NAME_HEADINGS, ENTRY_HEADING].flatMap((kind) =>
    columnsHeaded(headings, kind).filter((column) => column !== sequence),
  );
  const [description = -1] = columnsHeaded(headings, DESCRIPTION_HEADING);

  const { notes } = reader;
  for (const note of tableNotes) notes.add(note, Infinity);
  notes.add(phrase('sequences-protein-column', { source, sequence: columnTitle(headings, sequence) }));
  for (const row of rows) {
    const where = { source, line: row.line };
    const cell = (column: number): string => row.cells[column] ?? '';
    if (row === header) continue;
    if (isCommentRow(row)) notes.count('sequences-comments', where);
    else if (row.line < (header?.line ?? 0)) notes.count('sequences-rows-above-header', where);
    else if (cell(sequence) === headings[sequence]) notes.count('sequences-header-repeated', where);
    else {
      const body = NO_VALUE.test(cell(sequence)) ? '' : cell(sequence);
      const names = { name: shownName(where, cell(name)), description: shownName(where, cell(description)) };
      reader.add([{ kind: 'annotated', ...where, ...names, body }]);
    }
  }
}
