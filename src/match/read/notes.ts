import type { Code, Phrase, Value, ValuesOf } from '../../language/phrase.js';

/** The codes of the notes that say how often something was done. */
type CountedCode = { [C in Code]: ValuesOf<C> extends [{ count: number; source: Value }] ? C : never }[Code];

interface Tally {
  readonly code: Code;
  readonly values: { count: number; source: Value };
}

/** What a person should know about how their input was read, in the order in which it came up. */
export class Notes {
  readonly #notes: Phrase[] = [];
  readonly #tallies: Tally[] = [];

  /** Adds a note, unless there are `most` with its code already: a slip on every line needs only a few. */
  add(note: Phrase, most = 1): void {
    let count = 0;
    for (const { code } of this.#notes) if (code === note.code) count++;
    if (count < most) this.#notes.push(note);
  }

  /** Counts one more of something in a source. Its note gives the number, and the `values` of the first. */
  count<C extends CountedCode>(
    code: C,
    values: Omit<ValuesOf<C>[0] & object, 'count'> & { source: Value },
  ): void {
    const known = this.#tallies.find((tally) => tally.code === code && tally.values.source === values.source);
    if (known) return void known.values.count++;
    const tally = { code, values: { ...values, count: 1 } };
    this.#tallies.push(tally);
    this.#notes.push(tally);
  }

  get all(): readonly Phrase[] {
    return this.#notes;
  }
}
