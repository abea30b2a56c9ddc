import { type Content, openContents, readContents } from '../../files/contents.js';
import { Mistake } from '../../language/mistake.js';
import { phrase, type Value } from '../../language/phrase.js';
import { hasMarkerColumn } from './markers/header.js';
import { oneToALine } from './markers/line.js';
import type { MarkerSource } from './markers/list.js';
import { hasProteinColumn, proteinTableIn, readProteinTable } from './protein-table.js';
import { ProteinReader } from './proteins.js';
import { readSequences, type SequenceOptions, type Sequences } from './read.js';

/** Proteins or markers as they arrive: a file's text or bytes, and what messages call it. */
export interface Input {
  readonly content: Content;
  /** At the start of a sentence: "The file". */
  readonly subject: Value;
  /** Within a sentence: "the file". */
  readonly name: Value;
}

/** How to read a search, with the limit on each file's size. */
export interface InputLimits extends SequenceOptions {
  readonly unpackedBytes: number;
}

/** A file of proteins that has no name to go by. */
export const proteinsFile = (content: Content): Input => ({
  content,
  subject: phrase('file-subject'),
  name: phrase('sequences-file'),
});

/** A file of markers that has no name to go by. */
export const markersFile = (content: Content): Input => ({
  content,
  subject: phrase('sequences-markers-file-subject'),
  name: phrase('sequences-markers-file'),
});

/** Proteins that were pasted into a form. */
export const pastedProteins = (content: string): Input => ({
  content,
  subject: phrase('sequences-protein-box-subject'),
  name: phrase('sequences-protein-box'),
});

/** Markers that were typed, which commas may part. */
export const typedMarkers = (typed: string): Input => ({
  content: oneToALine(typed),
  subject: phrase('sequences-marker-list-subject'),
  name: phrase('sequences-marker-list'),
});

/** Where the last entry that surely begins in a piece of text does so, or 0. */
function lastEntryStart(piece: string): number {
  // Looking for one character forwards is many times as quick as looking for several backwards.
  const header = piece.includes('>') ? piece.lastIndexOf('\n>') : -1;
  if (header >= 0) return header + 1;
  const end = piece.includes('/') ? piece.lastIndexOf('\n//\n') : -1;
  return end >= 0 && /^(ID|LOCUS) {3}/.test(piece.slice(end + 4)) ? end + 4 : 0;
}

/** Reads the input of a search. With no `lists` of markers, they follow the first protein in `file`. */
export async function readInput(
  file: Input,
  lists: readonly Input[],
  options: InputLimits,
): Promise<Sequences> {
  const contents = await openContents(file.content, options.unpackedBytes, file.subject, hasProteinColumn);
  if ('table' in contents && !hasProteinColumn(contents.table.rows))
    throw new Mistake('sequences-workbook-as-proteins', { subject: file.subject });
  const reader = new ProteinReader(options.proteins);
  let [text, line] = ['', 1];
  // Whole entries are read as they arrive, so reading ends at the first protein or byte past a limit.
  for await (const piece of 'pieces' in contents ? contents.pieces : []) {
    const cut = lists.length > 0 ? lastEntryStart(piece) : 0;
    if (cut > 0) {
      line = reader.read({ text: text + piece.slice(0, cut), name: file.name, line });
      text = '';
    }
    text += piece.slice(cut);
  }
  const table = 'table' in contents ? contents.table : proteinTableIn({ text, name: file.name });
  if (table) {
    if (lists.length === 0) throw new Mistake('sequences-only-proteins', { source: file.name });
    readProteinTable(table, file.name, reader);
    text = '';
  }
  const sources: MarkerSource[] = [];
  for (const { content, subject, name } of lists) {
    sources.push({ name, ...(await readContents(content, options.unpackedBytes, subject, hasMarkerColumn)) });
  }
  return readSequences({ text, name: file.name, line }, sources, options, reader);
}
