import { setTimeout as sleep } from 'node:timers/promises';

/** The line between the bot and Discord. It is perfect until one of its figures is set, which may be at any time. */
export class Network {
  /** How long an event, a request or a response is on its way. A round trip takes twice as long. */
  latencyMs = 0;
  /** How fast the bot can send. All its requests share this. */
  uplinkBitsPerSecond = Infinity;
  #busyUntil = 0;

  /** Does something at the far end of the line. */
  deliver(arrive: () => void): void {
    if (this.latencyMs > 0) setTimeout(arrive, this.latencyMs);
    else arrive();
  }

  /** Reads a request's body, no sooner than it could have arrived. */
  async receive(body: AsyncIterable<Buffer>): Promise<Buffer<ArrayBuffer>> {
    const chunks: Buffer[] = [];
    for await (const chunk of body) {
      chunks.push(chunk);
      if (this.uplinkBitsPerSecond === Infinity) continue;
      const now = performance.now();
      this.#busyUntil = Math.max(now, this.#busyUntil) + (8000 * chunk.length) / this.uplinkBitsPerSecond;
      await sleep(this.#busyUntil - now);
    }
    if (this.latencyMs > 0) await sleep(this.latencyMs);
    return Buffer.concat(chunks);
  }
}
