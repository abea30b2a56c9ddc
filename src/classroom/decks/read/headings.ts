import { languageNamed } from '../rules/language.js';
import type { Row } from '../rules/table.js';
import { SAMPLE_ROWS, wordCount } from './rows.js';

const headings = (words: string): RegExp => new RegExp(`^(?:${words.replace(/\s+/g, '|')})s?:?$`, 'iu');

/** Headings of the terms' column. */
export const TERM = headings(`term word keyword vocabulary vocab phrase expression concept front answer
  begriff wort vokabel término palabra mot terme parola termine termo palavra термін термин слово λέξη
  単語 单词 단어 كلمة`);
/** Headings of the clues' column. */
export const CLUE = headings(`definition clue hint meaning translation description explanation back question
  bedeutung übersetzung erklärung definición significado traducción définition traduction definizione
  traduzione definição tradução визначення значення переклад определение значение перевод ορισμός
  意味 意思 뜻 معنى`);
/** These are as often a card as a heading. */
const EVERYDAY = headings('front back answer question');

/** Whether the first row is taken to name the columns: "Term, Definition", "Organelle, Description", "Español, English". */
export function startsWithHeader(rows: readonly Row[]): boolean {
  const [{ cells } = { cells: [] }, ...body] = rows.slice(0, SAMPLE_ROWS);
  const [first = '', second] = [cells[0], body[0]?.cells[0]];
  if (second === undefined || cells.some((cell) => wordCount(cell) > 3)) return false;
  if (cells.length === 1)
    return TERM.test(first) && (/s:?$/.test(first) || (/^\p{Lu}/u.test(first) && !/^\p{Lu}/u.test(second)));

  const isNumbers = (at: number): boolean => body.every((row) => /^\d+$/.test(row.cells[at] ?? ''));
  if (body.length > 1 && cells.length > 2 && cells.some((cell, at) => /^\D+$/.test(cell) && isNumbers(at)))
    return true;
  // Two cells with the same meaning, such as "Wort, Word", are a card.
  const meanings = cells.map((cell) =>
    TERM.test(cell) ? 'term' : CLUE.test(cell) ? 'clue' : languageNamed(cell),
  );
  const known = cells.filter((_, at) => meanings[at]);
  if (known.length > 1) return cells.length > 2 || meanings[0] !== meanings[1];
  const capitals = cells.every((cell) => /^(?:\P{Ll}|term|definition|$)/u.test(cell));
  const inPlace = cells.length > 2 || (meanings[0] !== 'clue' && meanings[1] !== 'term');
  return known.some((cell) => !EVERYDAY.test(cell)) && capitals && inPlace;
}
