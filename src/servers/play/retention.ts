import pLimit from 'p-limit';
import type { Presence } from '../../discord/presence.js';
import type { Log } from '../../log.js';
import type { DepartureStore } from '../store/departures.js';

const DAY_MS = 86_400_000;
const REVIEW_EVERY_MS = 60 * 60_000;

/** What the deletion of servers' data works with. */
export interface RetentionOptions {
  /** How long a server's data is kept once the bot has been removed from it. */
  readonly days: number;
  readonly presence: Presence;
  /** Whether the gateway is up. While it is down, a server may have added the bot again unheard. */
  readonly isConnected: () => boolean;
  readonly departures: DepartureStore;
  readonly log: Log;
}

/** Deletes a server's data some days after the bot is removed from it. */
export class Retention {
  /** A removal and a return must be written in the order in which they happened. */
  readonly #inTurn = pLimit(1);
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly options: RetentionOptions) {
    const { presence, departures } = options;
    presence.on('left', (id) => void this.#attempt(() => departures.left(id, new Date())));
    presence.on('joined', (id) => void this.#attempt(() => departures.joined(id)));
  }

  /** Looks at every server now, which finds the removals of the time when the bot was down, and then every hour. */
  start(): void {
    const review = (): void => void this.#attempt(() => this.#review());
    review();
    this.#timer = setInterval(review, REVIEW_EVERY_MS);
  }

  /** Begins nothing more, and waits for what is being written. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#inTurn(() => undefined);
  }

  /** Whatever fails is put right by the next review. */
  #attempt(work: () => Promise<void>): Promise<void> {
    return this.#inTurn(work).catch((err: unknown) =>
      this.options.log.warn({ err }, 'could not review removed servers'),
    );
  }

  async #review(): Promise<void> {
    const { days, presence, isConnected, departures, log } = this.options;
    for (const { id, leftAt } of await departures.servers()) {
      const hasBot = isConnected() ? presence.has(id) : undefined;
      if (hasBot === undefined) continue;
      if (hasBot) {
        if (leftAt) await departures.joined(id);
      } else if (!leftAt) {
        await departures.left(id, new Date());
      } else if (Date.now() - leftAt.getTime() >= days * DAY_MS) {
        await departures.erase(id);
        log.info({ server: id }, 'deleted the data of a server that removed the bot');
      }
    }
    log.debug('reviewed removed servers');
  }
}
