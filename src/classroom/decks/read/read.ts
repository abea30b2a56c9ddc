import { type Content, readContents } from '../../../files/contents.js';
import type { Table } from '../../../files/tables/table.js';
import { type Phrase, phrase, type Value } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import { MOST_LETTERS } from '../../../language/spelling.js';
import { type Cards, type CardLine, makeCards, naming, swapped } from '../rules/cards.js';
import type { Sides } from '../rules/source.js';
import { takeDirectives } from './directives.js';
import { withoutMarkup } from './markup.js';
import { isErrorValue, share } from './rows.js';
import { readTable } from './table-layout.js';
import { readText } from './text-layout.js';

/** A deck as a file has it. Its entries are enough to make it again, with its sides swapped or in another language. */
export interface DeckFile extends Cards, Sides {}

/** How to read a deck. Every `Mistake` begins with `subject`. */
export interface DeckOptions {
  readonly subject: Value;
  readonly maxBytes: number;
  /** The code of its language, which overrules what the file says. */
  readonly language?: string | undefined;
}

/** A workbook holds a text once, however many cells show it. No card has a use for more of one than this. */
const LONGEST_CELL = 1000;

const withShortCells = (table: Table): Table => ({
  ...table,
  rows: table.rows.map((row) => ({ ...row, cells: row.cells.map((cell) => clip(cell, LONGEST_CELL)) })),
});

function withoutErrors(entries: readonly CardLine[], notes: Phrase[]): CardLine[] {
  const hasError = ({ term, clue }: CardLine): boolean => isErrorValue(term) || isErrorValue(clue);
  const failed = entries.filter(hasError);
  if (failed.length > 0) notes.push(phrase('deck-error-values', naming(failed)));
  return entries.filter((entry) => !hasError(entry));
}

/** Whether the clues came first: most of the terms are too long to play, and most of the clues are not. */
function isBackwards(entries: readonly CardLine[]): boolean {
  const fits = (text: string): boolean => text !== '' && text.replace(/\P{L}/gu, '').length <= MOST_LETTERS;
  return share(entries, ({ term, clue }) => !fits(term) && fits(clue)) > 0.5;
}

/** Reads a list, a Quizlet or Anki export, a table or a workbook. Its notes account for every line that is no card. */
export async function readDeck(
  content: Content,
  { subject, maxBytes, language }: DeckOptions,
): Promise<DeckFile> {
  const contents = await readContents(content, maxBytes, subject);
  const notes = 'table' in contents ? [...contents.table.notes] : [];
  const { lines, directives } = takeDirectives('text' in contents ? contents.text : '', notes);
  const sides =
    'table' in contents
      ? readTable(withShortCells(contents.table), notes)
      : readText(lines, directives, notes);

  let entries = withoutErrors(withoutMarkup(sides.entries, directives.html, notes), notes);
  let { languages } = sides;
  if (isBackwards(entries)) {
    [entries, languages] = [swapped(entries), { term: languages.clue, clue: languages.term }];
    notes.push(phrase('deck-backwards'));
  }
  const made = makeCards(entries, language ?? directives.language ?? languages.term, subject);
  return { ...made, entries, languages, notes: [...notes, ...made.notes] };
}
