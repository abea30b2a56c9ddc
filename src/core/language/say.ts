import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { functionsFor, Items, Quantity } from './functions.js';
import { ENGLISH } from './generated/catalogue.js';
import type { Code, Phrase, Value, ValuesOf } from './phrase.js';

/** Puts a message into one language: `say('pegs', { count: 4 })`, or `say(note)` for a `Phrase`. */
export interface Say {
  <C extends Code>(code: C, ...values: ValuesOf<C>): string;
  (phrase: Phrase): string;
}

/** A `Say` for a locale, from the Fluent text of each message. One is parsed when first said, so start-up pays for none. */
export function speaker(locale: string, sources: Readonly<Record<Code, string>>): Say {
  const bundle = new FluentBundle(locale, { useIsolating: false, functions: functionsFor(locale) });

  function variable(value: Value | boolean | readonly Value[]): FluentVariable {
    if (typeof value === 'number') return new Quantity(value);
    if (typeof value !== 'object') return String(value);
    if ('code' in value) return say(value);
    return new Items(value.map((item) => (typeof item === 'object' ? say(item) : String(item))));
  }

  function say(what: Code | Phrase, given?: Phrase['values']): string {
    const { code, values } = typeof what === 'string' ? { code: what, values: given } : what;
    if (!bundle.hasMessage(code)) bundle.addResource(new FluentResource(sources[code]));
    const pattern = bundle.getMessage(code)?.value;
    if (!pattern) throw new Error(`There is no message ${code}.`);
    const variables: Record<string, FluentVariable> = {};
    for (const [name, value] of Object.entries(values ?? {})) variables[name] = variable(value);
    return bundle.formatPattern(pattern, variables);
  }

  return say;
}

/** The language of the terminal, the library and the log. Its lists are British, with no comma before "and". */
export const english = speaker('en-GB', ENGLISH);
