// Markers from a table: CSV, TSV or a workbook's sheet.
import { otherCells, type Table, type TableRow } from '../../../files/tables/table.js';
import { Mistake } from '../../../language/mistake.js';
import { phrase, type Phrase, type Value } from '../../../language/phrase.js';
import type { Marker } from '../../rules/marker.js';
import { type WrittenSequence, quoted } from '../entry.js';
import type { Notes } from '../notes.js';
import { isCommentRow, isWord, looksLikeMarker, mostly, NO_VALUE, sampleUnder } from './cells.js';
import { type Candidate, choicesOf, toMarker, type Votes, votesOf } from './choice.js';
import { type MarkerColumns, columnTitle, findColumns } from './columns.js';
import { shownName } from './line.js';
import type { ListReading } from './list-reading.js';
import { readingsOf } from './notation.js';
import type { Readings } from './reading.js';

/** The markers of a list, and the headings over their `others`. */
export interface MarkerList {
  readonly markers: readonly Marker[];
  readonly otherHeadings: readonly string[];
}

const ROWS_NAMED = 3;

function columnNote({ headings, sequence, name }: MarkerColumns, source: Value): Phrase {
  const values = { source, sequence: columnTitle(headings, sequence) };
  return name === undefined
    ? phrase('sequences-column', values)
    : phrase('sequences-columns', { ...values, name: columnTitle(headings, name) });
}

/** One row that is nothing but markers is a list that was written across. */
function rowsOf({ rows }: Table): readonly TableRow[] {
  const [row] = rows;
  const isAcross = rows.length === 1 && row && row.cells.length > 2 && row.cells.every(looksLikeMarker);
  return isAcross ? row.cells.map((cell) => ({ line: row.line, cells: [cell] })) : rows;
}

/** The rows under the header that have something in the column of markers. The rest are counted. */
function* dataRows(
  rows: readonly TableRow[],
  { header, headings, sequence }: MarkerColumns,
  source: Value,
  notes: Notes,
): Generator<TableRow> {
  for (const [index, row] of rows.entries()) {
    const where = { source, line: row.line };
    if (index === header) continue;
    if (isCommentRow(row)) notes.count('sequences-comments', where);
    else if (index < header) notes.count('sequences-rows-above-header', where);
    else if (!row.cells[sequence]) notes.count('sequences-rows-without-marker', where);
    else if (String(row.cells) === String(headings)) notes.count('sequences-header-repeated', where);
    else yield row;
  }
}

function entryOf(
  { line, cells, types }: TableRow,
  { sequence, name }: MarkerColumns,
  source: Value,
): WrittenSequence {
  const where = { source, line };
  // A long sequence may be wrapped inside its cell.
  const body = cells[sequence]?.replaceAll('\n', '') ?? '';
  if (types?.[sequence] === 'date') throw new Mistake('sequences-cell-is-date', quoted(where, body));
  if (NO_VALUE.test(body)) throw new Mistake('sequences-cell-without-value', quoted(where, body));
  return {
    source,
    line,
    kind: 'line',
    name: name === undefined ? '' : shownName(where, cells[name] ?? ''),
    body,
  };
}

/** Of several readings, the one that another cell of the row spells out. */
function confirmed(readings: Readings, { cells }: TableRow, column: number): Readings {
  if (readings.all.length === 1) return readings;
  const [bare, rival] = readings.all.filter(({ sequence, pattern }) =>
    cells.some((cell, at) => at !== column && !pattern && cell === sequence),
  );
  return bare && !rival ? { all: [bare] } : readings;
}

/** A heading such as "Regex" outvotes the whole column. */
function votesUnder(heading: string, candidates: readonly Candidate[]): Votes {
  const votes = votesOf(candidates);
  const all = candidates.length + 1;
  if (/regex|regular|motif|pattern/i.test(heading)) [votes.pattern, votes.motif] = [all, all];
  if (/regex|regular/i.test(heading)) votes.motif++;
  return votes;
}

/** Reads a table's markers. A row that cannot be read is left out and named, so that it does not hide the others. */
export function readTable(table: Table, source: Value, reading: ListReading): MarkerList {
  const { notes } = reading;
  const rows = rowsOf(table);
  const columns = findColumns(rows, source);
  const { headings, sequence, name } = columns;
  for (const note of [...table.notes, columnNote(columns, source)]) notes.add(note, Infinity);

  const isInCapitals = mostly(sampleUnder(rows, columns.header), sequence, looksLikeMarker);
  const faults: Phrase[] = [];
  function tolerated<Item>(read: () => Item): Item[] {
    try {
      return [read()];
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      notes.count('sequences-rows-left-out', { source });
      if (faults.length < ROWS_NAMED) faults.push(error.phrase);
      return [];
    }
  }
  const candidates = reading.admit(dataRows(rows, columns, source, notes)).flatMap((row) => {
    const readable = tolerated(() => {
      const entry = entryOf(row, columns, source);
      if (isInCapitals && isWord(entry.body))
        throw new Mistake('sequences-cell-without-value', quoted(entry, entry.body));
      const { all, usual, shows } = confirmed(readingsOf(entry, reading), row, sequence);
      return { entry, row, all, usual, shows };
    });
    for (const candidate of readable) reading.meter(choicesOf(candidate));
    return readable;
  });
  const votes = votesUnder(headings[sequence] ?? '', candidates);
  const read = candidates.flatMap((candidate) =>
    tolerated(() => ({ candidate, marker: toMarker(candidate, votes, notes) })),
  );
  if (read.length === 0 && faults[0]) throw new Mistake(faults[0]);
  for (const fault of faults) notes.add(fault, Infinity);

  // The results show bare letters, so a column that has more is worth keeping beside them.
  const isBare = read.every(({ candidate, marker }) => candidate.entry.body === marker.sequence);
  const used = [isBare ? sequence : undefined, name].filter((column) => column !== undefined);
  return {
    markers: read.map(({ candidate, marker }) => ({ others: otherCells(candidate.row, used), ...marker })),
    otherHeadings: headings.filter((_, column) => !used.includes(column)),
  };
}
