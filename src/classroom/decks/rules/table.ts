// Every file of cards becomes a table. A choice of its columns then makes one card a row.
import { type Phrase, phrase, type Value } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import { type CardLine, type Cards, makeCards, naming } from './cards.js';
import { languageNamed } from './language.js';

/** As the terms' column: every cell is a term. */
export const EVERY = -2;
/** As the clues' column: the cards have no clue. */
export const NONE = -1;

/** A row of plain text, and the line on which it starts. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Which columns make the cards, counted from 0, and whether the first row only names them. */
export interface Choice {
  readonly term: number;
  readonly clue: number;
  readonly header: boolean;
}

/** A file as rows and columns. */
export interface DeckTable {
  readonly rows: readonly Row[];
  /** The columns' names, where the file gives them apart from its rows, as Anki does. */
  readonly headings?: readonly string[] | undefined;
  /** Whether its cells are cards exactly as they are written. */
  readonly exact?: boolean | undefined;
  /** How it was read, and the lines that are not among its rows. */
  readonly notes: readonly Phrase[];
}

/** A table, and all else that decides its cards. */
export interface Source extends DeckTable {
  readonly choice: Choice;
  /** The language that a person gave to the terms, whichever column they are in. */
  readonly language?: string | undefined;
  /** The language that the file states for a column. */
  readonly languages: Readonly<Record<number, string | undefined>>;
  /** Whether some columns were too many, or too large, to keep. */
  readonly partial?: boolean | undefined;
}

/** What a spreadsheet shows for a formula that failed, in any language: #N/A, #REF!, #¡VALOR!, #ЗНАЧ!. */
export const isErrorValue = (cell: string): boolean => /^#[¡¿]?\p{Lu}[\p{Lu}\d/._ ]*[!?]?$/u.test(cell);

/** A term without the readings that Anki writes after Chinese characters, as in 電車[でんしゃ]. */
export const withoutReadings = (term: string): string =>
  term.includes('[') ? term.replace(/ ?([\p{sc=Han}々]{1,20})\[[\p{scx=Hira}\p{scx=Kana}]+\]/gu, '$1') : term;

/** The rows that make cards. */
export const bodyOf = ({ rows }: DeckTable, header: boolean): readonly Row[] =>
  header ? rows.slice(1) : rows;

/** What the columns are called, if anything. */
export const headingsOf = ({ rows, headings }: DeckTable, header: boolean): readonly string[] =>
  headings ?? (header ? rows[0]?.cells : undefined) ?? [];

/** The columns that have anything in them, in order. */
export function filledColumns(rows: readonly Row[]): number[] {
  const filled = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, at) => cell && filled.add(at));
  return [...filled].sort((one, other) => one - other);
}

/** A row as a note names it. */
export const quoted = ({ line, cells }: Row): { line: number; term: string } => ({
  line,
  term: cells.filter(Boolean).join(', ').replace(/\s+/g, ' '),
});

/** Each cell as a row of its own. */
export const cellByCell = (rows: readonly Row[]): Row[] =>
  rows.flatMap(({ line, cells }) => cells.filter(Boolean).map((cell) => ({ line, cells: [cell] })));

/** The choice with a column on one side. If it was on the other, the two change places. */
export function withColumn(choice: Choice, side: 'term' | 'clue', column: number): Choice {
  const { term, clue } = choice;
  if (side === 'term')
    return { ...choice, term: column, clue: column === EVERY ? NONE : column === clue ? term : clue };
  if (term === EVERY)
    return column === NONE ? choice : { ...choice, term: column === 0 ? 1 : 0, clue: column };
  if (column !== term) return { ...choice, clue: column };
  return clue === NONE ? choice : { ...choice, term: clue, clue: term };
}

function entriesOf(source: Source, notes: Phrase[]): CardLine[] {
  const { choice, exact } = source;
  const body = bodyOf(source, choice.header);
  const [rows, term] = choice.term === EVERY ? [cellByCell(body), 0] : [body, choice.term];
  const entries: CardLine[] = [];
  const [termless, failed, clueless]: [Row[], Row[], Row[]] = [[], [], []];
  for (const row of rows) {
    const [text, clue] = [row.cells[term] ?? '', row.cells[choice.clue] ?? ''];
    if (text === '') termless.push(row);
    else if (!exact && (isErrorValue(text) || isErrorValue(clue))) failed.push({ ...row, cells: [text] });
    else {
      entries.push({ line: row.line, term: exact ? text : withoutReadings(text), clue });
      if (clue === '' && choice.clue !== NONE) clueless.push({ ...row, cells: [text] });
    }
  }
  if (termless.length > 0) notes.push(phrase('deck-no-term', naming(termless.map(quoted))));
  if (failed.length > 0) notes.push(phrase('deck-error-values', naming(failed.map(quoted))));
  if (clueless.length > 0) notes.push(phrase('deck-no-clue', naming(clueless.map(quoted))));
  return entries;
}

function choiceNotes(source: Source): Phrase[] {
  const { term, clue, header } = source.choice;
  const headings = headingsOf(source, header);
  const name = (at: number): string | number => (headings[at] ? `“${clip(headings[at], 40)}”` : at + 1);
  const isWider = ({ cells }: Row): boolean => cells.some((cell, at) => cell && at !== term && at !== clue);
  const count = term === EVERY ? 0 : bodyOf(source, header).filter(isWider).length;
  return [
    header && phrase('deck-header', { line: source.rows[0]?.line ?? 1 }),
    term === EVERY && phrase('deck-all-terms'),
    clue !== NONE && phrase('deck-columns', { term: name(term), clue: name(clue) }),
    count > 0 && phrase('deck-other-columns', { count }),
  ].filter((note) => note !== false);
}

/** The cards that a source makes. Their notes account for every line that is no card. */
export function cardsOf(source: Source, subject: Value): Cards {
  const { term, header } = source.choice;
  const heading = headingsOf(source, header)[term];
  const language =
    source.language ?? source.languages[term] ?? (heading ? languageNamed(heading) : undefined);
  const notes = [...source.notes, ...choiceNotes(source)];
  const made = makeCards(entriesOf(source, notes), language, subject);
  return { ...made, notes: [...notes, ...made.notes] };
}
