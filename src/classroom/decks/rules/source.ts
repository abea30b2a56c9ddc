// A deck's table is stored with its cards, so that they can be made again from other columns or in another language.
import { MOST_OPTIONS } from '../../../discord/rules/limits.js';
import { clip } from '../../../language/prose.js';
import { MOST_CHARACTERS } from '../../../language/spelling.js';
import { LONGEST_CLUE } from './cards.js';
import {
  bodyOf,
  cellByCell,
  type Choice,
  EVERY,
  filledColumns,
  headingsOf,
  NONE,
  type Row,
  type Source,
} from './table.js';

/** One of a select's options is no column. */
const MOST_COLUMNS = MOST_OPTIONS - 1;
/** What the columns may come to, unless the chosen ones are more. It is room for any file of text that a server can send. */
const MOST_KEPT = 2 ** 21;

/** Rows have no keys, which would be half of their size. */
type StoredRow = [line: number, ...cells: string[]];

interface StoredSource extends Omit<Source, 'rows'> {
  readonly rows: readonly StoredRow[];
}

/** What release 1.1.0 stored: the two sides alone. A language on both is one that a person named. */
interface StoredSides {
  readonly entries: readonly StoredRow[];
  readonly languages: { readonly term?: string; readonly clue?: string };
}

/** What a reply needs to offer another choice. */
export interface Layout {
  readonly choice: Choice;
  readonly columns: readonly { at: number; heading: string; examples: string[] }[];
  /** Whether the first row can be a card or a header. */
  readonly switchable: boolean;
  readonly partial: boolean;
}

const mightBeTerm = (text: string): boolean => text.length <= 2 * MOST_CHARACTERS && /\p{L}/u.test(text);

/** One character more than a card holds, so that a cell which is too long still is. */
const cut = (text: string): string => clip(text, LONGEST_CLUE + 1);

/** The chosen columns, and from the left as many others as there is room for. */
function columnsToKeep({ rows, choice }: Source, filled: readonly number[]): number[] {
  const size = (at: number): number =>
    rows.reduce((sum, { cells }) => sum + Math.min(cells[at]?.length ?? 0, LONGEST_CLUE + 1), 0);
  const kept = [choice.term, choice.clue].filter((at) => at >= 0);
  let total = kept.reduce((sum, at) => sum + size(at), 0);
  for (const at of filled.slice(0, MOST_COLUMNS).filter((at) => !kept.includes(at))) {
    // The empty cells before it are stored too.
    const cost = size(at) + rows.length * Math.max(0, at - Math.max(-1, ...kept) - 1);
    if (kept.length === MOST_COLUMNS || total + cost > MOST_KEPT) continue;
    kept.push(at);
    total += cost;
  }
  return kept;
}

/** A source with only the rows that could become cards, once each, and only the columns that there is room for. */
export function bounded(source: Source): Source {
  const filled = filledColumns(source.rows);
  const columns = columnsToKeep(source, filled);
  const partial = filled.some((at) => !columns.includes(at));
  if (partial && source.choice.term === EVERY) {
    const rows = cellByCell(bodyOf(source, source.choice.header));
    return bounded({ ...source, rows, headings: undefined, choice: { term: 0, clue: NONE, header: false } });
  }
  const last = Math.max(...columns);
  const kept = (cells: readonly string[]): string[] =>
    cells.slice(0, last + 1).map((cell, at) => (columns.includes(at) ? cut(cell) : ''));
  const [first, ...others] = source.rows.map(({ line, cells }) => ({ line, cells: kept(cells) }));
  const rows = new Map<string, Row>();
  for (const row of others) {
    const key = row.cells.join('\n');
    if (!rows.has(key) && row.cells.some(mightBeTerm)) rows.set(key, row);
  }
  const headings = source.headings && kept(source.headings);
  return {
    ...source,
    headings,
    rows: first ? [first, ...rows.values()] : [],
    partial: partial || source.partial,
  };
}

/** The JSON to store for a `bounded` source. */
export const makeSource = (source: Source): string =>
  JSON.stringify({
    ...source,
    rows: source.rows.map(({ line, cells }): StoredRow => [line, ...cells]),
  } satisfies StoredSource);

/** Reads a stored source, of this release or of 1.1.0. */
export function parseSource(json: string): Source {
  const stored = JSON.parse(json) as StoredSource | StoredSides;
  const rowOf = ([line, ...cells]: StoredRow): Row => ({ line, cells });
  if ('rows' in stored) return { ...stored, rows: stored.rows.map(rowOf) };
  const { term, clue } = stored.languages;
  const rows = stored.entries.map(rowOf);
  const choice = { term: 0, clue: rows.some(({ cells }) => cells[1]) ? 1 : NONE, header: false };
  return { rows, choice, languages: { 0: term, 1: clue }, exact: true, notes: [] };
}

/** The columns of a `bounded` source, each with its first cells. */
export function layoutOf(source: Source): Layout {
  const { choice, rows, partial = false } = source;
  const [body, headings] = [bodyOf(source, choice.header), headingsOf(source, choice.header)];
  const columns = filledColumns(body).map((at) => ({
    at,
    heading: headings[at] ?? '',
    examples: body.flatMap(({ cells }) => cells[at] || []).slice(0, 3),
  }));
  return { choice, columns, switchable: rows.length > 1 && rows[0]?.line !== rows[1]?.line, partial };
}
