// A term is shown as it was written, and played as its folded word: "Größe" as "große", "cœur" as "coeur".
import { type Alphabet, collatorOf, isLetter } from './alphabet.js';

export const MOST_LETTERS = 30;
/** With its spaces, digits and punctuation. */
export const MOST_CHARACTERS = 2 * MOST_LETTERS;

/** Stands for a letter that is still to be found. */
export const HIDDEN = '_';

/** Letters that Unicode does not split into plain ones and accents. */
const PLAIN: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

const APOSTROPHE = /[’‘ʼʻ´`′]/;
/** Joiners, which Persian and the Indic scripts need, and half-width voicing marks go with the letter before. */
const CHARACTER = /\P{M}[\p{M}\p{Join_Control}\uFF9E\uFF9F]*/gu;
const MARKS = /[\p{M}\p{Join_Control}]/gu;
/** The marks that a writer may leave out. Any other, such as a dakuten or an Indic or Thai vowel, spells another word. */
const ACCENTS =
  /(?=\p{M})[\p{scx=Latin}\p{scx=Hebrew}\p{scx=Arabic}\p{scx=Syriac}\p{scx=Inherited}]|\p{Join_Control}/gu;
/** Unicode splits these vowels of Thai and Lao, though each has one key. */
const WHOLE_VOWEL = /^[ำຳ]/;

/** Text with single spaces, composed accents and no invisible characters. */
export const tidy = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]/gu, ' ')
    .replace(/(?!\p{Join_Control})[\p{Cf}\p{Cs}]|(?<![\p{L}\p{M}])\p{Join_Control}+/gu, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();

function foldCharacter(character: string, alphabet: Alphabet): string {
  if (APOSTROPHE.test(character)) return "'";
  if (/\p{Pd}/u.test(character)) return '-';
  const lower = character.toLocaleLowerCase(alphabet.language);
  if (lower.length === 1 && (lower < '\x80' || alphabet.letters.includes(lower))) return lower;
  const { compare } = collatorOf(alphabet.language);
  const same = [...alphabet.letters].find((letter) => compare(letter, character) === 0);
  if (same) return same;
  const keepsMarks = alphabet.letters === '' && !alphabet.dropsMarks;
  if (keepsMarks && WHOLE_VOWEL.test(character)) return character;
  const bare = character
    .normalize('NFKD')
    .toLowerCase()
    .replace(keepsMarks ? ACCENTS : MARKS, '');
  return [...bare.normalize()].map((part) => PLAIN[part] ?? part).join('');
}

const folders = new Map<string, (character: string) => string>();

/** Folds one character, and remembers the answer: a deck has a million characters, but few different ones. */
function folderFor(alphabet: Alphabet): (character: string) => string {
  const name = `${alphabet.language} ${alphabet.letters} ${alphabet.dropsMarks}`;
  let folder = folders.get(name);
  if (!folder) {
    const known = new Map<string, string>();
    folder = (character) => {
      const folded = known.get(character) ?? foldCharacter(character, alphabet);
      if (character.length === 1) known.set(character, folded);
      return folded;
    };
    folders.set(name, folder);
  }
  return folder;
}

/** Tidy text in the alphabet's own letters, with plain hyphens and apostrophes. */
export const fold = (text: string, alphabet: Alphabet): string =>
  text.replace(CHARACTER, folderFor(alphabet));

/** The letters to guess in folded text. */
export const lettersOf = (word: string, alphabet: Alphabet): string[] =>
  [...word].filter((character) => isLetter(character, alphabet));

/** The same, each with its marks: फूल has the letters फ and ल, and is spelt फू, ल. */
export const spellingOf = (word: string, alphabet: Alphabet): string[] =>
  alphabet.letters === '' ? (word.match(/\p{L}\p{M}*/gu) ?? []) : lettersOf(word, alphabet);

/** A term as written, with `HIDDEN` for each of these letters. Half of an œ shows as its o. */
export function masked(term: string, hidden: ReadonlySet<string>, alphabet: Alphabet): string {
  const folder = folderFor(alphabet);
  return term.replace(CHARACTER, (character) => {
    const parts = [...folder(character).replace(MARKS, '')];
    if (!parts.some((part) => hidden.has(part))) return character;
    return parts.map((part) => (hidden.has(part) ? HIDDEN : part)).join('');
  });
}

/** Why a term cannot be a secret. */
export type TermFault = 'letterless' | 'long' | 'underscore';

/** How many letters a tidy term has to guess, or why it cannot be played. */
export function measure(term: string, alphabet: Alphabet): number | TermFault {
  if (term.length > MOST_CHARACTERS) return 'long';
  const word = fold(term, alphabet);
  const { length } = lettersOf(word, alphabet);
  if (length === 0) return 'letterless';
  if (word.includes(HIDDEN)) return 'underscore';
  return length > MOST_LETTERS ? 'long' : length;
}
