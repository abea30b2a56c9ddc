import type { Catalogue } from './generated/catalogue.js';

/** The name of a message in `src/locales/en`. */
export type Code = keyof Catalogue;

/** What fills a gap in a message. A string is shown as it is. */
export type Value = string | number | Phrase;

/** Something to tell a person, in no language yet. It is plain data, so it can cross between threads. */
export interface Phrase {
  readonly code: Code;
  readonly values?: Readonly<Record<string, Value | boolean | readonly Value[]>>;
}

/** The codes of the messages that take no values. */
export type Label = { [C in Code]: Catalogue[C] extends undefined ? C : never }[Code];

/** The values that follow a code, if its message takes any. */
export type ValuesOf<C extends Code> = Catalogue[C] extends undefined ? [] : [values: Catalogue[C]];

/** A message, to be put into a language later. A wrong code or a missing value fails the type check. */
export function phrase<C extends Code>(code: C, ...[values]: ValuesOf<C>): Phrase {
  return values ? { code, values } : { code };
}
