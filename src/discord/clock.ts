/** Discord wants a first response this soon after it makes an interaction. */
export const FIRST_RESPONSE_MS = 3000;

/** How much faster than Discord's this host's timer may run: 100 parts in a million. */
const DRIFT = 1e-4;
const ROUND_TRIPS_KEPT = 5;

/**
 * Discord's time, and how far away Discord is. The host's own clock may be hours out, so it is never read: each
 * time that Discord states is a time that Discord has reached, and a steady timer counts on from the latest.
 */
export class DiscordClock {
  #stated = -Infinity;
  #statedAt = 0;
  #roundTrips: readonly number[] = [];
  #quickest: number | undefined;

  constructor(private readonly timer = (): number => performance.now()) {}

  /** Notes a time that Discord has stated, such as the one in an interaction's id. */
  heard(time: number): void {
    if (this.ageOf(time) < 0) this.#set(time);
  }

  /** Notes that Discord took a first response, sent `ms` ago, to the interaction that it made at `time`. */
  accepted(time: number, ms: number): void {
    // An interaction that seemed dead was alive, so Discord's clock has gone back.
    if (this.ageOf(time) - ms > FIRST_RESPONSE_MS) this.#set(time + ms);
  }

  /** Notes how long a small request took. */
  roundTrip(ms: number): void {
    this.#roundTrips = [...this.#roundTrips.slice(1 - ROUND_TRIPS_KEPT), ms];
    this.#quickest = Math.min(this.#quickest ?? ms, ms);
  }

  /** The least that any request has taken. It measures the distance alone, whatever the load. */
  get quickestRoundTrip(): number {
    return this.#quickest ?? 0;
  }

  /** Discord's time, or a little before it. The host's stands in only if Discord has never stated one. */
  now(): number {
    const now = Math.floor(this.ageOf(0));
    return Number.isFinite(now) ? now : Date.now();
  }

  /** How many milliseconds old an interaction is, beyond the quickest that one has ever taken to arrive. */
  ageOf(time: number): number {
    return this.#stated + (this.timer() - this.#statedAt) * (1 - DRIFT) - time;
  }

  /** How many milliseconds are left in which to send the first response to an interaction. */
  timeLeft(time: number): number {
    const travel = this.#roundTrips.length > 0 ? Math.min(...this.#roundTrips) : 0;
    return FIRST_RESPONSE_MS - this.ageOf(time) - travel;
  }

  #set(time: number): void {
    this.#stated = time;
    this.#statedAt = this.timer();
  }
}
