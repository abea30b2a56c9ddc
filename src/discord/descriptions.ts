// Commands are described in every language at once, and Discord shows each person their own.
import { Locale } from 'discord.js';
import { languageOf, sayIn } from '../language/languages.js';
import type { Label } from '../language/phrase.js';
import { english } from '../language/say.js';

/** The description of a command or an option. It stays a code until `localised` puts it into words. */
export const described = (code: Label): string => code;

const TRANSLATED = Object.values(Locale).filter((locale) => languageOf(locale) !== 'en');

interface Described {
  readonly description?: string;
  readonly options?: readonly Described[] | undefined;
}

/** A definition in which each description is in English, with its translations beside it. */
export function localised<Definition extends Described>(definition: Definition): Definition {
  const code = definition.description as Label;
  const translations = TRANSLATED.map((locale) => [locale, sayIn(languageOf(locale))(code)]);
  return {
    ...definition,
    description: english(code),
    description_localizations: Object.fromEntries(translations) as Record<string, string>,
    options: definition.options?.map(localised),
  };
}
