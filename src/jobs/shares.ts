import pLimit, { type LimitFunction } from 'p-limit';
import { Mistake } from '../language/mistake.js';

/** Enough for a double tap, or for a hint while a review is on its way. */
const MOST_EACH = 4;

/** Hands on each person's jobs one at a time, so that a queue behind it takes people in turn. */
export class Shares {
  readonly #people = new Map<string, { readonly turns: LimitFunction; jobs: number }>();

  /** Does some work once this person's earlier work is done. Too much of it waiting is a `Mistake`. */
  async run<T>(userId: string, work: () => Promise<T>): Promise<T> {
    const person = this.#people.get(userId) ?? { turns: pLimit(1), jobs: 0 };
    if (person.jobs === MOST_EACH) throw new Mistake('job-too-many');
    this.#people.set(userId, person);
    person.jobs++;
    try {
      return await person.turns(work);
    } finally {
      if (--person.jobs === 0) this.#people.delete(userId);
    }
  }
}
