import { RateLimitError } from 'discord.js';
import type { Claim, DueQueue, DueSearch } from '../../jobs/due-work.js';
import type { Log } from '../../log.js';
import type { DiscordClock } from '../clock.js';

const LOOK_EVERY_MS = 1000;
/** How long a crash delays the work that was in hand. */
const LEASE_MS = 6000;
const RENEW_EVERY_MS = 2000;
/** The calls to one channel wait for each other, so one server could otherwise fill every place. */
const PLACES_PER_SERVER = 2;

/** The pause after a failure doubles up to the longest. These tries span about a day. */
export const MOST_TRIES = 100;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15 * 60_000;

/** What the loop works with. */
export interface DueLoopOptions {
  readonly queue: DueQueue;
  readonly perform: (claim: Claim) => Promise<void>;
  /** How many pieces of work may be in hand at once. */
  readonly places: number;
  readonly clock: Pick<DiscordClock, 'now'>;
  readonly log: Log;
}

/**
 * Claims work when its time comes, keeps up the leases, and puts back what fails. It takes the oldest and the newest
 * by turns: a backlog, such as every server's midnight, drains without holding up a card that is due now.
 */
export class DueLoop {
  readonly #inHand = new Map<Claim, Promise<void>>();
  #running: Promise<void> | undefined;
  #stopping = false;
  #wake: () => void = () => undefined;
  #first: DueSearch['first'] = 'oldest';
  #troubled = false;

  constructor(private readonly options: DueLoopOptions) {}

  start(): void {
    this.#running ??= this.#run();
  }

  /** Claims no more, and resolves once the work in hand has ended. */
  async stop(): Promise<void> {
    this.#stopping = true;
    this.#wake();
    await this.#running;
  }

  async #run(): Promise<void> {
    const renewing = setInterval(() => void this.#quietly(this.#renew()), RENEW_EVERY_MS).unref();
    while (!this.#stopping) {
      // It is made first, so that a place which is freed during the look is not missed.
      const rest = this.#rest();
      await this.#quietly(this.#fillPlaces());
      await rest;
    }
    await Promise.all(this.#inHand.values());
    clearInterval(renewing);
  }

  #rest(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, LOOK_EVERY_MS);
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  async #fillPlaces(): Promise<void> {
    const { queue, places, clock } = this.options;
    while (!this.#stopping && this.#inHand.size < places) {
      const now = clock.now();
      const search = {
        now,
        most: places - this.#inHand.size,
        first: this.#first,
        exceptServers: this.#busyServers(),
      };
      const claims = await queue.claim(search, now + LEASE_MS);
      if (claims.length === 0) break;
      this.#first = this.#first === 'oldest' ? 'newest' : 'oldest';
      for (const claim of claims) this.#inHand.set(claim, this.#work(claim));
    }
    this.#troubled = false;
  }

  async #work(claim: Claim): Promise<void> {
    await this.#quietly(this.#attempt(claim));
    this.#inHand.delete(claim);
    this.#wake();
  }

  #busyServers(): string[] {
    const servers = [...this.#inHand.keys()].map(({ serverId }) => serverId);
    return servers.filter((server) => servers.filter((each) => each === server).length >= PLACES_PER_SERVER);
  }

  async #renew(): Promise<void> {
    const { queue, clock } = this.options;
    if (this.#inHand.size > 0) await queue.renew([...this.#inHand.keys()], clock.now() + LEASE_MS);
  }

  async #attempt(claim: Claim): Promise<void> {
    const { queue, perform, clock, log } = this.options;
    const { key, tries } = claim;
    try {
      // The count is looked at here, so that work which kills its process is given up too.
      if (tries > MOST_TRIES) log.error({ key }, 'gave up on due work');
      else await perform(claim);
    } catch (err) {
      if (err instanceof RateLimitError) return queue.release(claim, clock.now() + err.retryAfter, false);
      const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS);
      log.warn({ err, key, tries, retryInSeconds: pauseMs / 1000 }, 'due work failed');
      return queue.release(claim, clock.now() + pauseMs, true);
    }
    return queue.finish(claim);
  }

  /** When the database fails, leases run out and the work is claimed again. A spell of that is logged once. */
  async #quietly(work: Promise<void>): Promise<void> {
    try {
      await work;
    } catch (err) {
      if (!this.#troubled) this.options.log.warn({ err }, 'could not keep track of due work');
      this.#troubled = true;
    }
  }
}
