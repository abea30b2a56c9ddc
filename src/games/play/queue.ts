/** Runs the work under each key one piece at a time, in the order in which it came. */
export class Queue {
  readonly #last = new Map<string, Promise<unknown>>();

  /** Runs `work` once all earlier work under `key` has ended, well or badly, and tells it whether there was any. */
  async run<T>(key: string, work: (waited: boolean) => Promise<T>): Promise<T> {
    const before = this.#last.get(key);
    const next = (): Promise<T> => work(before !== undefined);
    const mine = before ? before.then(next, next) : next();
    this.#last.set(key, mine);
    try {
      return await mine;
    } finally {
      if (this.#last.get(key) === mine) this.#last.delete(key);
    }
  }
}
