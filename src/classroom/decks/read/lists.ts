// Typed lists of terms, which have no columns.
import { type Phrase, phrase } from '../../../language/phrase.js';
import { MOST_LETTERS } from '../../../language/spelling.js';
import { naming } from '../rules/cards.js';
import { quoted, type Row } from '../rules/table.js';
import { share, wordCount } from './rows.js';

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

const ARTICLE = /^(?:an?|the|to) /i;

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

/** Whether the second cell reads like an account of the first. */
const explains = ({ cells: [first = '', second = ''] }: Row): boolean =>
  wordCount(second) > Math.max(2, wordCount(first)) || (ARTICLE.test(second) && !ARTICLE.test(first));

/** Whether rows are terms typed one after another. A program writes no space after a comma, and as many on each line. */
export function areListed(
  rows: readonly Row[],
  separator: string | undefined,
  lines: readonly string[],
): boolean {
  const wide = rows.filter(({ cells }) => cells.length > 1);
  const typed = separator === ',' || separator === ';';
  if (wide.length === 0 || share(wide, explains) > 0.5) return false;
  if (rows.length === 1) return typed || wide[0]?.cells.length !== 2;
  if (!typed || share(rows, ({ cells }) => cells.length === 2) > 0.5) return false;
  const hasTags = new Set(rows.map(({ cells }) => cells.at(-1))).size <= rows.length / 2;
  if (hasTags || lines.some((line) => /"|[,;] ?[,;]|\d[,;]/.test(line))) return false;
  const even = new Set(lines.map((line) => line.split(separator).length)).size === 1;
  return !even || lines.every((line) => !/[,;]\S/.test(line));
}

/** In a list of a term to a line, leaves out the odd line with a comma: it may be one term or several. */
export function withoutParted(rows: readonly Row[], lines: readonly string[], notes: Phrase[]): Row[] {
  const isParted = ({ line, cells }: Row): boolean =>
    cells.length === 1 && PARTING.test(cells.join()) && !/^\s*["“].*["”]\s*$/.test(lines[line - 1] ?? '');
  const parted = rows.filter(isParted);
  if (parted.length > 0) notes.push(phrase('deck-one-or-several', naming(parted.map(quoted))));
  return rows.filter((row) => !isParted(row));
}
