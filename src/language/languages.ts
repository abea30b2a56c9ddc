// The languages of the bot: one for each folder in `src/locales`. The terminal never loads this file.
import { ENGLISH } from './generated/catalogue.js';
import { TRANSLATIONS } from './generated/translations.js';
import { english, type Say, speaker } from './say.js';
import { baseOf } from './tags.js';

/** The tag of each language, such as `pt-BR`. */
export const LANGUAGES: readonly string[] = ['en', ...Object.keys(TRANSLATIONS)];

/** English with every letter crossed out, so that a test can see any text that is not from the catalogue. No person has it. */
export const PSEUDO = 'en-XA';

const SPEAKERS = new Map<string, Say>([
  ['en', english],
  [
    PSEUDO,
    speaker(PSEUDO, ENGLISH, (text) => text.replace(/[a-z]/gi, (letter) => (letter < 'a' ? 'Ẋ' : 'ẋ'))),
  ],
]);

/** The `Say` of a language, or English if there is no such language. */
export function sayIn(language = 'en'): Say {
  if (!SPEAKERS.has(language) && LANGUAGES.includes(language))
    SPEAKERS.set(language, speaker(language, TRANSLATIONS[language]?.() ?? {}));
  return SPEAKERS.get(language) ?? english;
}

/** The language for one of Discord's locales: `es` for `es-419`, and English where there is none. */
export const languageOf = (locale: string): string =>
  locale === PSEUDO || LANGUAGES.includes(locale)
    ? locale
    : (LANGUAGES.find((language) => baseOf(language) === baseOf(locale)) ?? 'en');

/** What a language calls itself: "Deutsch". */
export function nameOfLanguage(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
