import { letterFor, THREE_LETTER_CODE } from '../residue-names.js';

/** A peptide that was written in three-letter codes: as letters, or as a pattern if it has a choice or an Xaa. */
export interface Spelt {
  readonly text: string;
  /** Whether a residue had a mark of its own, as in D-Ala or pSer. */
  readonly isModified: boolean;
}

const UNBROKEN = new RegExp(`^(p?${THREE_LETTER_CODE}){2,}$`);
const MARK =
  /\b[DL]-(?=[A-Z][a-z]{2})|\b[dDp](?=[A-Z][a-z]{2}\b)|(?<=[a-z]{2})p(?=Ser|Thr|Tyr)|^p(?=[A-Z][a-z]{2})/g;

/** One place: a letter, a choice such as Ser/Thr, or any residue. */
function placeFor(word: string): string | undefined {
  if (/^x(aa|xx)?$/i.test(word)) return 'x';
  const letters = word.split('/').map(letterFor);
  if (letters.includes(undefined)) return undefined;
  return letters.length > 1 ? `[${letters.join('')}]` : letters[0];
}

/** The words of a text without their marks, where pyroglutamate counts as a marked Glu. */
function wordsOf(text: string): { words: string[]; isModified: boolean } {
  const parted = UNBROKEN.test(text)
    ? (text.match(new RegExp(`p?${THREE_LETTER_CODE}`, 'g')) ?? []).join('-')
    : text;
  const plain = parted.replace(/^(Pyr|Glp)\b/, 'pGlu').replace(MARK, '');
  return { words: plain.replace(/\.$/, '').split(/[-\s·.]+/), isModified: plain !== parted };
}

/** Reads codes that hyphens or spaces part, or that are written like AlaGly. Undefined for other text. */
export function fromThreeLetters(text: string): Spelt | undefined {
  if (/^[A-Z]*$/.test(text)) return undefined;
  const { words, isModified } = wordsOf(text);
  const places = words.map(placeFor);
  if (words.length < 2 || places.includes(undefined) || words.every((word) => word.length < 3))
    return undefined;
  const isPattern = places.some((place) => !/^[A-Z]$/.test(place ?? ''));
  return { text: places.join(isPattern ? '-' : ''), isModified };
}

/** A word among a peptide's parts that would lose its meaning if it were read letter by letter: Nle in Ac-Nle-YGG. */
export function unknownWord(text: string): string | undefined {
  const words = text.split('-');
  // The outermost may be end groups, so they are blamed last.
  const suspects = [...words.slice(1), ...words.slice(0, words.length > 1 ? 1 : 0)];
  const isMostlyCodes = words.filter(letterFor).length >= Math.max(2, words.length / 2 - 1);
  return suspects.find((word) =>
    isMostlyCodes ? word.length > 2 && !letterFor(word) : /^[a-z]?[A-Z][a-z]+$/.test(word),
  );
}
