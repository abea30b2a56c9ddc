// Whether a typed answer is right, nearly right or wrong.
import { isWithin } from '../../../classroom/decks/rules/slips.js';
import { tidy } from '../../../language/spelling.js';

/** How a typed answer compares with the accepted ones. `accent` and `letter` are slips, and neither counts as right. */
export type Verdict = 'right' | 'accent' | 'letter' | 'wrong';

/** A verdict, and the accepted answer that it is about. A wrong answer is near none. */
export interface Marked {
  readonly verdict: Verdict;
  readonly nearest?: string;
}

/** In a shorter word, another letter makes another word. */
const FEWEST_LETTERS_FOR_A_SLIP = 4;
const WRITTEN_OUT: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};

/** An answer without what no teacher marks: case, width, spacing, the kind of apostrophe, and sentence punctuation. */
export const comparable = (text: string): string =>
  tidy(text.replace(/[’‘ʼ´`]/g, "'").normalize('NFKC'))
    .toLowerCase()
    .replaceAll('i\u0307', 'i')
    .replace(/\p{Pd}/gu, '-')
    .replace(/[¿¡"„“”«»]|[,、](?!\d)|[\s.!?;:。؟।]+$/gu, ' ')
    .replace(/ +/g, ' ')
    .replace(/(?<=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]) /gu, '')
    .trim();

const withoutAccents = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/./gu, (letter) => WRITTEN_OUT[letter] ?? letter);

const umlautsWrittenOut = (text: string): string =>
  withoutAccents(text.normalize('NFD').replace(/(?<=[aou])\u0308/g, 'e'));

/** How many characters two texts share at their start, and how many more at their end. */
export function sharedEnds(one: readonly string[], other: readonly string[]): [start: number, end: number] {
  const most = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && one[start] === other[start]) start++;
  while (start + end < most && one.at(-1 - end) === other.at(-1 - end)) end++;
  return [start, end];
}

/** Whether one letter is changed, missing or added, or two neighbours have changed places. A digit is no letter. */
function isOneLetterOff(typed: string, answer: string): boolean {
  const [given, right] = [[...typed], [...answer]];
  const [start, end] = sharedEnds(given, right);
  const differing = [given, right].flatMap((letters) => letters.slice(start, letters.length - end));
  return (
    right.length >= FEWEST_LETTERS_FOR_A_SLIP && !/\d/.test(differing.join('')) && isWithin(given, right, 1)
  );
}

const TESTS: readonly (readonly [Verdict, (typed: string, answer: string) => boolean])[] = [
  ['right', (typed, answer) => typed === answer],
  [
    'accent',
    (typed, answer) => [withoutAccents, umlautsWrittenOut].some((bare) => bare(typed) === bare(answer)),
  ],
  ['letter', isOneLetterOff],
];

/** Marks a typed answer by the accepted one that it is nearest to. */
export function mark(text: string, accepted: readonly string[]): Marked {
  const typed = comparable(text);
  for (const [verdict, fits] of TESTS) {
    const nearest = accepted.find((answer) => fits(typed, comparable(answer)));
    if (nearest !== undefined) return { verdict, nearest };
  }
  return { verdict: 'wrong' };
}
