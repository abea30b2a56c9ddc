import { type Code, phrase, type Phrase, type ValuesOf } from './phrase.js';
import { english } from './say.js';

/**
 * Something that a person can put right. Its phrase is plain text that says what happened and what to do next.
 * Logic goes by `code`, never by `message`, which is the phrase in English. Any other error is our fault.
 */
export class Mistake<C extends Code = Code> extends Error {
  override readonly name = 'Mistake';
  readonly code: Code;
  readonly phrase: Phrase;

  constructor(code: C, ...values: ValuesOf<C>);
  constructor(phrase: Phrase);
  constructor(what: C | Phrase, ...values: ValuesOf<C> | []) {
    const said = typeof what === 'string' ? phrase(what, ...(values as ValuesOf<C>)) : what;
    super(english(said));
    this.code = said.code;
    this.phrase = said;
  }
}
