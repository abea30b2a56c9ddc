const realNow = Date.now;
let skipped = 0;

/**
 * Moves Discord's time on, for the rest of this file's tests, since its ids never go back. The stand-in runs in this
 * process and reads `Date.now`. A bot keeps its host's clock, and learns Discord's time from Discord.
 */
export function skipTime(ms: number) {
  skipped += Math.max(0, ms);
  Date.now = () => realNow() + skipped;
}
