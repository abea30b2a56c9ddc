export const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
export const VOWELS = [...'aeiou'];
export const MOST_LETTERS = 30;

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** Text with case and accents set aside, plain hyphens and single spaces. */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[ßæœøłđı]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();

/** A word or phrase without its spaces and hyphens, which nobody has to guess. */
export const lettersOf = (word: string): string => word.replace(/[ -]/g, '');

/** Whether folded text is letters that can be guessed, with single spaces or hyphens between them. */
export const isSpelled = (text: string): boolean =>
  /^[a-z -]+$/.test(text) && !/^[ -]|[ -]{2}|[ -]$/.test(text);

/** Why folded text cannot be a secret word, or undefined if it can. */
export function wordFault(word: string): string | undefined {
  if (!isSpelled(word)) return 'has something other than letters with single spaces or hyphens between them';
  return lettersOf(word).length > MOST_LETTERS ? `has over ${MOST_LETTERS} letters` : undefined;
}
