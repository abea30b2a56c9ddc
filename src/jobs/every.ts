/** Makes a check that is true once `afterMs` have passed on the clock `now`, and from then on every `everyMs`. */
export function pace(now: () => number, afterMs: number, everyMs: number): () => boolean {
  let due = now() + afterMs;
  return () => {
    if (now() < due) return false;
    due = now() + everyMs;
    return true;
  };
}
