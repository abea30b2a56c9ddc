const realNow = Date.now;
let skipped = 0;

/**
 * Moves Discord's time on, for the rest of this file's tests. The stand-in runs in this process and reads
 * `Date.now`. A bot process keeps its host's clock, and learns Discord's time from Discord.
 */
export function skipTime(ms: number) {
  skipped += Math.max(0, ms);
  Date.now = () => realNow() + skipped;
}

/** Takes back every skip. */
export function restoreTime() {
  skipped = 0;
  Date.now = realNow;
}
