import type { Exchange } from './exchange.js';

/** How many finished interactions keep a live token. With this bound, memory is level under any load. */
export const KEPT_FINISHED = 5000;

/** The interactions that the bot can still reach, by token. One that awaits its answer is never dropped. */
export class Exchanges {
  readonly #byToken = new Map<string, Exchange>();
  readonly #finished = new Array<string | undefined>(KEPT_FINISHED);
  #next = 0;

  /** How many are held. */
  get size(): number {
    return this.#byToken.size;
  }

  /** The interaction with this token. */
  get(token: string): Exchange | undefined {
    return this.#byToken.get(token);
  }

  /** Holds a new interaction. */
  add(exchange: Exchange): void {
    this.#byToken.set(exchange.token, exchange);
    void exchange.answered().then(() => {
      this.#byToken.delete(this.#finished[this.#next] ?? '');
      this.#finished[this.#next] = exchange.token;
      this.#next = (this.#next + 1) % KEPT_FINISHED;
    });
  }

  /** Kills every token, so that nothing waits any longer. */
  expireAll(): void {
    for (const exchange of this.#byToken.values()) exchange.expire();
  }
}
