// Reads rows that hold terms and no clues.
import { splitLine } from '../../../files/tables/split.js';
import type { TableRow } from '../../../files/tables/table.js';
import { type Phrase, phrase } from '../../../language/phrase.js';
import { MOST_LETTERS } from '../../../language/spelling.js';
import { type CardLine, naming } from '../rules/cards.js';
import { quoted, share, wordCount } from './rows.js';

/** A comma or semicolon, but for one inside a number or a name such as 1,3-bisphosphoglycerate. */
export const PARTING = /;|(?<!\d),|,(?!\d)/;

const SMALL_WORDS = `a an and are as at be by for from i in is it my not of on or the to up with you
  al con de del el en es la las lo los me mi no por que se un una y à au des du est et il je le les ne une
  das dem den der die du ein eine ich im ist mit und von zu che da di do e em na o per een het van`;

/** Nearly every phrase of four words has punctuation or a small word, in the languages that are most taught. */
const JOINT = new RegExp(
  `[?!¿¡:]|(?<!\\S)(?:${SMALL_WORDS.replace(/\s+/g, '|')}|[\\p{Script=Cyrillic}\\p{Script=Greek}]{1,2})(?!\\S)`,
  'iu',
);

const MOST_WORDS_IN_ANY_PHRASE = 3;
const MOST_WORDS_IN_A_SENTENCE = 25;

/** Whether a line is plainly words one after another, and no phrase. A line that is the whole file needs fewer. */
function isRunOfWords(line: string, alone: boolean): boolean {
  const words = wordCount(line);
  if (words > MOST_WORDS_IN_A_SENTENCE) return true;
  if (words <= (alone ? 1 : MOST_WORDS_IN_ANY_PHRASE)) return false;
  const tooLong = line.replace(/\P{L}/gu, '').length > MOST_LETTERS;
  return !JOINT.test(line) || (alone && tooLong);
}

/** Whether these lines are bare words parted by spaces. Most must be, though the last of a wrapped text may be short. */
export function areBareWords(lines: readonly string[]): boolean {
  if (lines.some((line) => PARTING.test(line) || /["\t]/.test(line))) return false;
  const runs = share(lines, (line) => isRunOfWords(line, lines.length === 1));
  return runs > 0.5 || (lines.length === 2 && runs > 0 && wordCount(lines[0]) > 2 * MOST_WORDS_IN_ANY_PHRASE);
}

const bare = (line: number, terms: readonly string[]): CardLine[] =>
  terms.filter((term) => term !== '').map((term) => ({ line, term, clue: '' }));

/** Each word of the rows as an entry. */
export function readWords(rows: readonly TableRow[], notes: Phrase[]): CardLine[] {
  notes.push(phrase('deck-split-at-spaces'));
  return rows.flatMap(({ line, cells }) => bare(line, cells.join(' ').split(/\s+/)));
}

/** Each cell of the rows as an entry. Where tabs part them, commas do too. */
export function readCells(
  rows: readonly TableRow[],
  separator: string | undefined,
  notes: Phrase[],
): CardLine[] {
  notes.push(phrase('deck-all-terms'));
  const parts = (cell: string): string[] => (separator === '\t' ? splitLine(cell, ',').cells : [cell]);
  return rows.flatMap(({ line, cells }) => bare(line, cells.flatMap(parts)));
}

/** In a list of a term to a line, leaves out the odd line with a comma: it may be one term or several. */
export function withoutParted(
  rows: readonly TableRow[],
  lines: readonly string[],
  notes: Phrase[],
): TableRow[] {
  const isParted = ({ line, cells: [first = ''] }: TableRow): boolean =>
    PARTING.test(first) && !/^\s*["“].*["”]\s*$/.test(lines[line - 1] ?? '');
  const parted = rows.filter(isParted);
  if (parted.length > 0) notes.push(phrase('deck-one-or-several', naming(parted.map(quoted))));
  return rows.filter((row) => !isParted(row));
}
