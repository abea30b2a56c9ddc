import { setTimeout as sleep } from 'node:timers/promises';

/** Discord allows a bot 50 calls a second. The rest is left for logins and commands, and for uneven delivery. */
const CALLS_PER_SECOND = 40;
/** Discord bans an address that gets 10,000 responses of 401, 403 or 429 in 10 minutes. This allows 4,800. */
const INVALID_COSTS_MS = 100;

/** Spaces one process's calls evenly, so that all processes together keep to the limits on the whole bot. */
export class Pace {
  #free = 0;

  /** `share` is this process's part of the limits, up to 1. */
  constructor(private readonly share: number) {}

  /** How many calls this process may make in a second. */
  get perSecond(): number {
    return CALLS_PER_SECOND * this.share;
  }

  /** Waits for the turn to make one call. */
  async turn(): Promise<void> {
    const now = performance.now();
    const start = Math.max(now, this.#free);
    this.#free = start + 1000 / this.perSecond;
    if (start > now) await sleep(start - now);
  }

  /** Slows down after a response that counts towards a ban. */
  noteInvalid(): void {
    this.#free = Math.max(performance.now(), this.#free) + INVALID_COSTS_MS / this.share;
  }
}
