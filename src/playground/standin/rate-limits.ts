import { Refusal } from './errors.js';

/** How many requests may be made in a window that opens with the first of them. */
interface Allowance {
  readonly limit: number;
  readonly ms: number;
}

const GLOBAL: Allowance = { limit: 50, ms: 1000 };
/** Discord does not document this figure, and tells bots to read it from the headers. */
const PER_CHANNEL: Allowance = { limit: 5, ms: 5000 };

/** What the limits make of a request. */
export interface RateDecision {
  readonly headers: Readonly<Record<string, string>>;
  readonly refusal?: RateLimited;
}

/** A 429. */
export class RateLimited extends Refusal {
  constructor(
    readonly seconds: number,
    readonly global = false,
  ) {
    super(429, 0, 'You are being rate limited.');
  }
}

/** The limits on writing to channels: one on the whole bot, and one on each method in each channel. */
export class RateLimits {
  readonly #windows = new Map<string, { used: number; readonly end: number }>();

  /** Counts a request. */
  take(method: string, channelId: string): RateDecision {
    const overall = this.#count('global', GLOBAL);
    if (overall.left < 0)
      return { headers: { 'x-ratelimit-global': 'true' }, refusal: new RateLimited(overall.seconds, true) };
    const { left, seconds } = this.#count(`${method} ${channelId}`, PER_CHANNEL);
    const headers = {
      'x-ratelimit-bucket': `messages-${method}`,
      'x-ratelimit-limit': String(PER_CHANNEL.limit),
      'x-ratelimit-remaining': String(Math.max(0, left)),
      'x-ratelimit-reset': (Date.now() / 1000 + seconds).toFixed(3),
      'x-ratelimit-reset-after': seconds.toFixed(3),
    };
    return left < 0 ? { headers, refusal: new RateLimited(seconds) } : { headers };
  }

  #count(bucket: string, { limit, ms }: Allowance): { left: number; seconds: number } {
    const now = performance.now();
    let window = this.#windows.get(bucket);
    if (!window || window.end <= now) this.#windows.set(bucket, (window = { used: 0, end: now + ms }));
    return { left: limit - ++window.used, seconds: Math.ceil(window.end - now) / 1000 };
  }
}
