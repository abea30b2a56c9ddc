import type { Table } from '../../../files/tables/table.js';
import type { Value } from '../../../language/phrase.js';
import type { Marker } from '../../rules/marker.js';
import type { WrittenSequence, Source } from '../entry.js';
import { formatOf } from '../formats/format.js';
import { choicesOf, toMarker, votesOf } from './choice.js';
import { tableIn } from './delimited.js';
import { type MarkerList, readTable } from './from-table.js';
import { bareMarker, withPatternsJoined } from './line.js';
import type { ListReading } from './list-reading.js';
import { readingsOf } from './notation.js';

/** A list of markers: its text, or a workbook's sheet. */
export type MarkerSource = Source | { readonly name: Value; readonly table: Table };

/** Reads entries as markers. One that cannot be read is a `Mistake`. */
export function readEntries(entries: Iterable<WrittenSequence>, reading: ListReading): Marker[] {
  const { notes, admit } = reading;
  function* bare(): Generator<WrittenSequence> {
    for (const written of withPatternsJoined(entries, notes)) yield bareMarker(written, notes);
  }
  const candidates = admit(bare()).map((entry) => {
    const { all, usual, shows } = readingsOf(entry, reading);
    const candidate = { entry, all, usual, shows };
    reading.meter(choicesOf(candidate));
    return candidate;
  });
  const votes = votesOf(candidates);
  return candidates.map((candidate) => toMarker(candidate, votes, notes));
}

/** Reads a list of markers in any format. */
export function readList(list: MarkerSource, reading: ListReading): MarkerList {
  if ('table' in list) return readTable(list.table, list.name, reading);
  const { holds, entries } = formatOf(list);
  const table = holds === 'lines' ? tableIn(list.text) : undefined;
  if (table) return readTable(table, list.name, reading);
  return { markers: readEntries(entries(list, reading.notes), reading), otherHeadings: [] };
}
