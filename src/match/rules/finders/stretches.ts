import { byMerit, type Hit } from './finder.js';

/** Whether two hits are much the same stretch: on one strand, and sharing over half of the shorter. */
function sameStretch(one: Hit, other: Hit): boolean {
  const end = Math.min(one.offset + one.length, other.offset + other.length);
  const shared = end - Math.max(one.offset, other.offset);
  return one.strand === other.strand && 2 * shared > Math.min(one.length, other.length);
}

/** Of hits that are in order and overlap in a chain, those that no better one stands for. */
function chosen(chain: readonly Hit[]): readonly Hit[] {
  if (chain.length < 2) return chain;
  const longest = chain.reduce((most, { length }) => Math.max(most, length), 0);
  const left = new Set<Hit>();
  for (const [index, hit] of [...chain.entries()].sort(([, one], [, other]) => byMerit(one, other))) {
    if (left.has(hit)) continue;
    for (const step of [-1, 1]) {
      for (let at = index + step; ; at += step) {
        const other = chain[at];
        if (!other || Math.abs(other.offset - hit.offset) >= longest) break;
        if (other.errors > 0 && sameStretch(hit, other)) left.add(other);
      }
    }
  }
  return chain.filter((hit) => !left.has(hit));
}

/**
 * With gaps, a match is flanked by variants of itself that begin a residue earlier or later. This takes hits best first,
 * and leaves out any that is much the same stretch as one that was taken. An exact hit is never left out.
 */
export function* oneForEachStretch(hits: Iterable<Hit>): Generator<Hit> {
  let chain: Hit[] = [];
  let end = 0;
  for (const hit of hits) {
    if (hit.offset >= end) {
      yield* chosen(chain);
      chain = [];
    }
    chain.push(hit);
    end = Math.max(end, hit.offset + hit.length);
  }
  yield* chosen(chain);
}
