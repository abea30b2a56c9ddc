import { stemsOf } from './inflection.js';

/** What the filter goes by. Phrases are listed without their spaces. */
export interface FilterLists {
  /** Words that offend, and so do their inflected forms. */
  readonly blocked: readonly string[];
  /** Letters that offend wherever they stand in a word. */
  readonly roots: readonly string[];
  /** Harmless words that either of those would catch. */
  readonly allowed: readonly string[];
  /** Harmless names, with their spaces, that hold a blocked word: "sperm whale". */
  readonly phrases: readonly string[];
  /** For a language other than English: its letters, and the endings that its words may take. */
  readonly foreign?: { readonly letters: string; readonly endings: readonly string[] };
}

/** Says whether a folded word or phrase is a slur, a sexual term or profanity. */
export type Filter = (text: string) => boolean;

/** The letter that each digit can stand in for, as in "gr4pe". */
const LOOKALIKES = 'oizeasgtbg';

/** A filter that goes by whole words, so that "class" and "grape" pass. */
export function makeFilter(lists: FilterLists): Filter {
  const blocked = new Set(lists.blocked);
  const allowed = new Set(lists.allowed);
  const gaps = new RegExp(`[^${lists.foreign?.letters ?? 'a-z'}]+`, 'g');
  const endings = lists.foreign?.endings;

  /** A word that is on no list goes by its likeliest stem that is: "spiced" by "spice". */
  function verdict(word: string): boolean | undefined {
    if (allowed.has(word)) return false;
    if (blocked.has(word)) return true;
    if (endings)
      return (
        endings.some((end) => word.endsWith(end) && blocked.has(word.slice(0, -end.length))) || undefined
      );
    return stemsOf(word)
      .map((stem) => verdict(stem.word))
      .find((found) => found !== undefined);
  }
  const offends = (word: string): boolean => verdict(word) ?? lists.roots.some((root) => word.includes(root));
  const names = lists.phrases
    .flatMap((name) => [` ${name} `, ` ${name}s `])
    .sort((one, other) => other.length - one.length);

  function holdsOffence(text: string): boolean {
    const spaced = ` ${text} `.replace(gaps, ' ');
    const words = names
      .reduce((rest, name) => rest.replaceAll(name, ' '), spaced)
      .trim()
      .split(' ');
    const joined = words.join('');
    // Gaps may be there to hide a word, but a few letters with a digit are a formula, such as H2O.
    const isFormula = joined.length <= 3 && /\d/.test(text);
    return (!isFormula && verdict(joined) === true) || words.some(offends);
  }
  return (text) => {
    const undisguised = text.replace(/\d/g, (digit) => LOOKALIKES.charAt(Number(digit)));
    return holdsOffence(text) || (undisguised !== text && holdsOffence(undisguised));
  };
}
