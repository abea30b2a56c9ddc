import { stemsOf } from './inflection.js';
import { lettersOf } from './word.js';

/** What the filter goes by. Phrases are listed without their spaces. */
export interface FilterLists {
  /** Words that offend, and so do their inflected forms. */
  readonly blocked: readonly string[];
  /** Letters that offend wherever they stand in a word. */
  readonly roots: readonly string[];
  /** Harmless words that either of those would catch. */
  readonly allowed: readonly string[];
}

/** Says whether a folded word or phrase is a slur, a sexual term or profanity. */
export type Filter = (text: string) => boolean;

/** A filter that goes by whole words, so that "class" and "grape" pass. */
export function makeFilter(lists: FilterLists): Filter {
  const blocked = new Set(lists.blocked);
  const allowed = new Set(lists.allowed);

  /** A word that is on no list goes by its likeliest stem that is: "spiced" by "spice". */
  function verdict(word: string): boolean | undefined {
    if (allowed.has(word)) return false;
    if (blocked.has(word)) return true;
    return stemsOf(word)
      .map((stem) => verdict(stem.word))
      .find((found) => found !== undefined);
  }
  const offends = (word: string): boolean => verdict(word) ?? lists.roots.some((root) => word.includes(root));
  return (text) => verdict(lettersOf(text)) === true || text.split(/[ -]/).some(offends);
}
