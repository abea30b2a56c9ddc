/** A spell in which some of the bot's requests go wrong. */
export interface Outage {
  /** What comes back: an error's status, a connection that is `reset`, or nothing at all if it `hangs`. */
  readonly status: 429 | 500 | 502 | 503 | 'reset' | 'hangs';
  /** Whether the request takes effect all the same, so that only its response is lost. */
  readonly acted?: boolean;
  /** Tested against the method and the path, as in `POST /api/v10/interactions/…/callback`. All, by default. */
  readonly matching?: RegExp;
  /** How many requests it strikes. One, by default. */
  readonly times?: number;
}

/** The outages that have requests left to strike. */
export class Outages {
  readonly #left = new Map<Outage, number>();

  /** Begins one. */
  add(outage: Outage): void {
    this.#left.set({ ...outage }, outage.times ?? 1);
  }

  /** The outage that strikes this method and path, if one does. */
  strike(request: string): Outage | undefined {
    for (const [outage, left] of this.#left) {
      if (outage.matching?.test(request) === false) continue;
      if (left > 1) this.#left.set(outage, left - 1);
      else this.#left.delete(outage);
      return outage;
    }
    return undefined;
  }
}
