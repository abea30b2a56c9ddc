import { FluentBundle, FluentResource, type FluentVariable, type TextTransform } from '@fluent/bundle';
import { isolated } from './direction.js';
import { functionsFor, Items, Quantity } from './functions.js';
import { ENGLISH } from './generated/catalogue.js';
import type { Code, Phrase, Value, ValuesOf } from './phrase.js';

/** Puts a message into one language: `say('pegs', { count: 4 })`, or `say(note)` for a `Phrase`. */
export interface Say {
  <C extends Code>(code: C, ...values: ValuesOf<C>): string;
  (phrase: Phrase): string;
  /** Its language, which a worker can turn back into a `Say`. */
  readonly language: string;
}

/**
 * A `Say` for a language, from the Fluent text of each message; one that it lacks is said in English. A message is
 * parsed when first said, so start-up pays for none.
 */
export function speaker(
  language: string,
  sources: Readonly<Partial<Record<Code, string>>>,
  transform: TextTransform = (text) => text,
): Say {
  // Our English is British: its lists have no comma before "and".
  const locale = language === 'en' ? 'en-GB' : language;
  const bundle = new FluentBundle(locale, {
    // Fluent would isolate every value. Only those that need it are, below.
    useIsolating: false,
    functions: functionsFor(locale),
    transform,
  });

  function variable(value: Value | boolean | readonly Value[]): FluentVariable {
    if (typeof value === 'number') return new Quantity(value);
    if (typeof value !== 'object') return isolated(String(value));
    if ('code' in value) return say(value);
    return new Items(value.map((item) => (typeof item === 'object' ? say(item) : isolated(String(item)))));
  }

  function say(what: Code | Phrase, given?: Phrase['values']): string {
    const { code, values } = typeof what === 'string' ? { code: what, values: given } : what;
    if (!bundle.hasMessage(code)) bundle.addResource(new FluentResource(sources[code] ?? ENGLISH[code]));
    const pattern = bundle.getMessage(code)?.value;
    if (!pattern) throw new Error(`There is no message ${code}.`);
    const variables: Record<string, FluentVariable> = {};
    for (const [name, value] of Object.entries(values ?? {})) variables[name] = variable(value);
    return bundle.formatPattern(pattern, variables);
  }

  return Object.assign(say, { language });
}

/** The language of the terminal, the library and the log. */
export const english = speaker('en', ENGLISH);
