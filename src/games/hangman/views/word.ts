// The word so far, as the heading of a board.
import stringWidth from 'string-width';
import { code } from '../../../discord/views/text.js';
import { capital } from '../../../language/alphabet.js';
import { HIDDEN } from '../../../language/spelling.js';
import { alphabetIn, type Setup, termOf } from '../rules/setup.js';

const NO_BREAK_SPACE = '\u00A0';
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** With no space between them underscores would run together, and could not be counted. */
const SMALLEST = { heading: '###', columns: 25, gap: '', blank: '•' };

/** Ways to set a word, largest first, with how many columns of each fit on a phone of 320 px. */
const SIZES = [
  { heading: '#', columns: 16, gap: NO_BREAK_SPACE, blank: HIDDEN },
  { heading: '##', columns: 19, gap: NO_BREAK_SPACE, blank: HIDDEN },
  { heading: '###', columns: 25, gap: NO_BREAK_SPACE, blank: HIDDEN },
  { ...SMALLEST, heading: '##', columns: 19 },
];

/** A letter with its marks. */
const charactersOf = (word: string): string[] => word.match(/\P{M}\p{M}*/gu) ?? [];

/**
 * Sets `shown`, which is the term with or without blanks, in capitals. Each word is a span of code, so that letters keep
 * their places as they are found, and a line breaks only between two words.
 */
export function wordHeading(shown: string, setup: Setup): string {
  const [alphabet, term] = [alphabetIn(setup), termOf(setup)];
  const isWide = alphabet.letters === '' && stringWidth(term) > 1.5 * [...term].length;
  const longest = Math.max(...setup.word.split(' ').map((word) => charactersOf(word).length));
  const { heading, gap, blank } =
    SIZES.find((size) => longest * (size.gap.length + (isWide ? 2 : 1)) - size.gap.length <= size.columns) ??
    SMALLEST;
  // Blanks have no direction of their own, so in Hebrew or Arabic they are given one. Whole words keep their joins.
  const mark = RIGHT_TO_LEFT.test(alphabet.letters) ? '\u200F' : '';
  const between = mark && shown === term ? '' : gap;
  const set = (it: string): string => (it !== HIDDEN ? capital(it, alphabet) : isWide ? '＿' : blank);
  const words = shown.split(' ').map((word) => code(mark + charactersOf(word).map(set).join(between) + mark));
  return `${heading} ${words.join('\u2002 ')}`;
}
