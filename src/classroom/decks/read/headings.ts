import type { TableRow } from '../../../files/tables/table.js';
import { languageNamed } from '../rules/language.js';
import { wordCount } from './rows.js';

/** A table's first row, if that names its columns. */
export interface DeckHeader {
  readonly row: TableRow;
  /** The columns that it gives to terms and to clues, or −1. */
  readonly term: number;
  readonly clue: number;
}

const headings = (words: string): RegExp => new RegExp(`^(?:${words.replace(/\s+/g, '|')})s?:?$`, 'iu');

const TERM = headings(`term word keyword vocabulary vocab phrase concept front answer
  begriff wort vokabel término palabra mot terme parola termine termo palavra термін термин слово λέξη`);
const CLUE = headings(`definition clue hint meaning translation description explanation back question
  bedeutung übersetzung erklärung definición significado traducción définition traduction definizione
  traduzione definição tradução визначення значення переклад определение значение перевод ορισμός`);

/** One word can be a term as well as a heading, so alone it must be written as a heading is. */
const looksLikeHeading = (cell: string): boolean => /^(?:\p{Lu}|term|definition)/u.test(cell);

/** The header of these rows, if they have one: "Term, Definition", "Organelle, Description", "Español, English". */
export function headerOf([row, next]: readonly TableRow[]): DeckHeader | undefined {
  if (!row || !next || row.cells.some((cell) => wordCount(cell) > 3)) return undefined;
  const { cells } = row;
  const [term, clue] = [TERM, CLUE].map((pattern) => cells.findIndex((cell) => pattern.test(cell)));
  const header = { row, term: term ?? -1, clue: clue ?? -1 };
  if (cells.length === 1) {
    const alone = /^\p{Lu}/u.test(cells[0] ?? '') && !/^\p{Lu}/u.test(next.cells[0] ?? '');
    return term === 0 && (alone || /s:?$/.test(cells[0] ?? '')) ? header : undefined;
  }
  const known = cells.filter((cell) => TERM.test(cell) || CLUE.test(cell) || languageNamed(cell));
  const filled = cells.filter((cell) => /\p{L}/u.test(cell));
  return known.length > 1 || (known.length === 1 && filled.every(looksLikeHeading)) ? header : undefined;
}
