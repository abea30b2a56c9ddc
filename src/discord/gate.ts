import { type DiscordClock, FIRST_RESPONSE_MS } from './clock.js';

/** Enough at once to keep the process and its database busy. More would each be slower, and need a new connection. */
export const PLACES = 80;
/** Answers that are on their way keep their places, so there are more the farther away Discord is. */
const PLACES_PER_MS = 4;
const MOST_PLACES = 500;
/** One that takes this long is waiting for something else, such as a worker, and gives up its place. */
const PLACE_HELD_MS = 500;
/** Once the first in line is this old, the line cannot all be served in time. */
const OVERLOAD_MS = 1000;

/** Gives up a place. */
type Leave = () => void;

interface Waiting {
  readonly age: () => number;
  readonly resolve: (leave: Leave | undefined) => void;
}

/**
 * Lets a few interactions be worked on at once, and keeps the others in line. In an overload the newest go first,
 * since they can still be answered in one call, and those that expire in the line cost nothing more.
 */
export class Gate {
  /** When each place was taken, the oldest first. */
  readonly #places = new Set<{ readonly since: number }>();
  readonly #line: Waiting[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly clock: Pick<DiscordClock, 'quickestRoundTrip'>) {}

  /** Resolves to a place, or to undefined if the interaction expired before one was free. */
  enter(age: () => number): Promise<Leave | undefined> {
    return new Promise((resolve) => {
      this.#line.push({ age, resolve });
      this.#admit();
    });
  }

  #admit(): void {
    const line = this.#line;
    for (const place of this.#places) {
      if (performance.now() - place.since < PLACE_HELD_MS) break;
      this.#places.delete(place);
    }
    // With nothing else to do, even one that seems dead is let in. Discord's answer then shows if the clock is wrong.
    while (this.#places.size > 0 && line[0] && line[0].age() > FIRST_RESPONSE_MS)
      line.shift()?.resolve(undefined);
    const room = Math.min(PLACES + PLACES_PER_MS * this.clock.quickestRoundTrip, MOST_PLACES);
    while (line[0] && this.#places.size < room) {
      const next = line[0].age() < OVERLOAD_MS ? line.shift() : line.pop();
      next?.resolve(this.#takePlace());
    }
    if (line.length === 0 || this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#admit();
    }, PLACE_HELD_MS / 10);
  }

  #takePlace(): Leave {
    const place = { since: performance.now() };
    this.#places.add(place);
    return () => {
      if (this.#places.delete(place)) this.#admit();
    };
  }
}
