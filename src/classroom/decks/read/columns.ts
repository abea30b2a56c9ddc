// Reads rows that have a term and its clue side by side.
import type { TableRow } from '../../../files/tables/table.js';
import { type Phrase, phrase } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import { naming } from '../rules/cards.js';
import { languageNamed } from '../rules/language.js';
import type { Sides } from '../rules/source.js';
import type { DeckHeader } from './headings.js';
import { quoted, share, wordCount } from './rows.js';

/** A row with no clue and more words than this may as well be the rest of the clue above. */
const MOST_WORDS_ALONE = 3;
/** Columns further right than this are not looked at. */
const MOST_COLUMNS = 100;

/** The columns of the terms and of the clues: those that the header names, or else the first that hold words. */
function choose(rows: readonly TableRow[], header: DeckHeader | undefined): { term: number; clue: number } {
  const width = Math.min(
    MOST_COLUMNS,
    rows.reduce((most, { cells }) => Math.max(most, cells.length), 1),
  );
  const { term = -1, clue = -1 } = header ?? {};
  const free = Array.from({ length: width }, (_, at) => at).filter((at) => at !== term && at !== clue);
  const wordy = free.filter((at) => rows.some(({ cells }) => /\p{L}/u.test(cells[at] ?? '')));
  // Numbers are clues only for want of words, as in "7, siete".
  const others = [...new Set([...wordy, ...free.filter((at) => rows.some(({ cells }) => cells[at]))])];
  const first = term < 0 ? (others.shift() ?? 0) : term;
  const second = clue >= 0 ? clue : header && width > 2 && !wordy.includes(others[0] ?? -1) ? -1 : others[0];
  return { term: first, clue: second ?? -1 };
}

/** Where most rows have a clue, names those with none, and leaves out the ones that read two ways. */
function withoutStrays(rows: readonly TableRow[], notes: Phrase[]): readonly TableRow[] {
  const isBare = ({ cells }: TableRow): boolean => cells.length === 1;
  if (share(rows, isBare) > 0.5) return rows;
  const isStray = (row: TableRow): boolean =>
    isBare(row) && !row.types?.length && wordCount(row.cells[0]) > MOST_WORDS_ALONE;
  const strays = rows.filter(isStray);
  const clueless = rows.filter((row) => isBare(row) && !isStray(row));
  if (strays.length > 0) notes.push(phrase('deck-term-or-clue', naming(strays.map(quoted))));
  if (clueless.length > 0) notes.push(phrase('deck-no-clue', naming(clueless.map(quoted))));
  return rows.filter((row) => !isStray(row));
}

/** The entries in rows under an optional header. */
export function readColumns(
  rows: readonly TableRow[],
  header: DeckHeader | undefined,
  notes: Phrase[],
): Sides {
  const { term, clue } = choose(rows, header);
  const heading = (at: number): string => header?.row.cells[at] ?? '';
  const name = (at: number): string | number => (heading(at) ? `“${clip(heading(at), 40)}”` : at + 1);
  if (header) notes.push(phrase('deck-header', { line: header.row.line }));
  if (clue >= 0) notes.push(phrase('deck-columns', { term: name(term), clue: name(clue) }));

  const kept = withoutStrays(rows, notes);
  const wider = kept.filter(({ cells }) => cells.some((cell, at) => cell && at !== term && at !== clue));
  if (wider.length > 0) notes.push(phrase('deck-other-columns', { count: wider.length }));
  const languageOf = (at: number): string | undefined =>
    heading(at) ? languageNamed(heading(at)) : undefined;
  return {
    entries: kept.map(({ line, cells }) => ({ line, term: cells[term] ?? '', clue: cells[clue] ?? '' })),
    languages: { term: languageOf(term), clue: languageOf(clue) },
  };
}
