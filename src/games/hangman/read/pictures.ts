import { WORD_LANGUAGES } from '../rules/word-list.js';
import { readBuilt } from './built-in.js';

/** A word with the emoji that shows it. */
export interface PicturedWord {
  readonly term: string;
  readonly picture: string;
  /** One of the bot's languages, such as `pt-BR`. */
  readonly language: string;
}

const known = new Map<string, readonly PicturedWord[]>();

/**
 * The pictured words of one of the bot's languages, or none for any other. No picture and no word comes twice, and a
 * picture means the same in every language that has a word for it.
 */
export function picturedWords(language: string): readonly PicturedWord[] {
  if (!WORD_LANGUAGES.includes(language)) return [];
  const words =
    known.get(language) ??
    (readBuilt(`pictures-${language}`) as [string, string][]).map(([picture, term]) => ({
      term,
      picture,
      language,
    }));
  known.set(language, words);
  return words;
}
