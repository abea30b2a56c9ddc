import { UNKNOWN_LANGUAGE } from '../../../language/alphabet.js';
import { Mistake } from '../../../language/mistake.js';
import { type Phrase, phrase } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';

/** A language that a deck can be in. */
export interface Language {
  readonly code: string;
  readonly name: string;
  /** Its code, its name, and its name in itself, each as `simplified` leaves it. */
  readonly spellings: readonly string[];
}

/** The languages that are offered before any other. */
export const COMMON_LANGUAGES =
  'en es fr de it pt nl la el uk ru pl cs ro hu sv da no fi tr ar he zh ja ko'.split(' ');

const simplified = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();

const namesIn = (locale: string): Intl.DisplayNames =>
  new Intl.DisplayNames([locale, 'en'], { type: 'language', fallback: 'none' });

let all: readonly Language[] | undefined;

/** Every language with a two-letter code. Node knows their names, but has no list of them. */
function languages(): readonly Language[] {
  if (all) return all;
  const [english, letters] = [namesIn('en'), [...'abcdefghijklmnopqrstuvwxyz']];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  const codes = Intl.getCanonicalLocales([...COMMON_LANGUAGES, ...pairs]).filter((it) => !it.includes('-'));
  return (all = codes.flatMap((code) => {
    const name = english.of(code);
    return name
      ? { code, name, spellings: [code, name, namesIn(code).of(code) ?? name].map(simplified) }
      : [];
  }));
}

/** Each language, with its name in a locale as `name` and among its spellings. */
function languagesIn(locale: string): readonly Language[] {
  const names = namesIn(locale);
  return languages().map(({ code, name, spellings }) => {
    const local = names.of(code) ?? name;
    return { code, name: local, spellings: [...spellings, simplified(local)] };
  });
}

/** The code of the language with this name, in English, in itself or in a locale: "Spanish", "español" or "Spanisch". */
export function languageNamed(text: string, locale?: string): string | undefined {
  const name = simplified(text);
  return (locale ? languagesIn(locale) : languages()).find(({ spellings }) => spellings.includes(name, 1))
    ?.code;
}

/** The code of a language that is given by its name or by a code such as "es" or "es-MX". */
export function parseLanguage(text: string, locale?: string): string {
  const [, start] = /^([a-z]{2,3})(?:[-_]\w+)*$/.exec(simplified(text)) ?? [];
  const code = languageNamed(text, locale) ?? languages().find(({ code }) => code === start)?.code;
  if (!code) throw new Mistake('deck-language-unknown', { text: clip(text, 40) });
  return code;
}

/** The languages whose code or name starts so, named in a locale, the common ones first. */
export function languagesLike(text: string, locale = 'en'): Language[] {
  const start = simplified(text);
  return languagesIn(locale).filter(({ spellings }) =>
    spellings.some((spelling) => spelling.startsWith(start)),
  );
}

/** What to call a deck's language. */
export const languageName = (code: string): Phrase =>
  code === UNKNOWN_LANGUAGE ? phrase('deck-language-none') : phrase('language-name', { tag: code });
