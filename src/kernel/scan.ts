// The matcher's inner loops, in AssemblyScript, which the build turns into WebAssembly with SIMD.
// Residues lie from address 0, so a place is an address. src/core/match/scanner.ts lays out the rest.

/** A byte lane counts no higher than this. */
const LANE_MAX = 255;
const NOWHERE = -1;

/** The marker's errors at one place, or any number above `limit` once it is past that. */
export function errorsAt(place: i32, marker: i32, length: i32, limit: i32): i32 {
  let same = 0;
  // The marker is followed by bytes that equal no residue, so reading past its end adds nothing.
  for (let done = 0; done < length; done += 32) {
    if (done - same > limit) return done - same;
    const low = i8x16.eq(v128.load(place + done), v128.load(marker + done));
    const high = i8x16.eq(v128.load(place + done, 16), v128.load(marker + done, 16));
    same += popcnt(i8x16.bitmask(low) | (i8x16.bitmask(high) << 16));
  }
  return length - same;
}

/** Which of sixteen lanes hold at least `least`, as bits. */
function reaching(counts: v128, least: v128): u64 {
  return u64(i8x16.bitmask(i8x16.ge_u(counts, least)));
}

/** Tries 64 places at once, counting the equal letters of each in a byte lane. */
function nextInLanes(from: i32, to: i32, marker: i32, length: i32, limit: i32): i32 {
  // By this letter nearly every block of unrelated places is past the limit, and can be left.
  const firstLook = min(length, limit + (limit >> 2) + 5);
  for (let block = from; block < to; block += 64) {
    let a = i8x16.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let done = 0;
    let look = firstLook;
    while (true) {
      do {
        const letter = v128.load8_splat(marker + done);
        const place = block + done;
        // An equal lane is −1, so subtracting counts it.
        a = i8x16.sub(a, i8x16.eq(letter, v128.load(place)));
        b = i8x16.sub(b, i8x16.eq(letter, v128.load(place, 16)));
        c = i8x16.sub(c, i8x16.eq(letter, v128.load(place, 32)));
        d = i8x16.sub(d, i8x16.eq(letter, v128.load(place, 48)));
      } while (++done < look);
      const least = i8x16.splat(i8(done - limit));
      if (!reaching(i8x16.max_u(i8x16.max_u(a, b), i8x16.max_u(c, d)), least)) break;
      if (done == length) {
        const low = reaching(a, least) | (reaching(b, least) << 16);
        const high = reaching(c, least) | (reaching(d, least) << 16);
        const found = block + i32(ctz(low | (high << 32)));
        return found < to ? found : NOWHERE;
      }
      look = min(length, look + 16);
    }
  }
  return NOWHERE;
}

/** The first place from `from` and before `to` with at most `limit` errors, which is at most `length`. */
export function nextPlace(from: i32, to: i32, marker: i32, length: i32, limit: i32): i32 {
  if (length <= LANE_MAX) return nextInLanes(from, to, marker, length, limit);
  for (let place = from; place < to; place++) {
    if (errorsAt(place, marker, length, limit) <= limit) return place;
  }
  return NOWHERE;
}

/**
 * Puts one step of a pattern in front of the steps that follow it. Before, `scores` holds for each of `count`
 * places the fewest errors of those steps from there, in 16 bits; after, it includes this step. `costs` has
 * a byte for each of 32 residue codes: 0, 1, or 255 for a place that the step can never take.
 */
export function prependStep(from: i32, count: i32, scores: i32, costs: i32, optional: bool): void {
  const lowCosts = v128.load(costs);
  const highCosts = v128.load(costs, 16);
  const sixteen = i8x16.splat(16);
  // Skipping a step that is not optional gets the highest score, and so never wins.
  const skipping = i16x8.splat(optional ? 0 : -1);
  for (let index = 0; index < count; index += 16) {
    const codes = v128.load(from + index);
    const cost = v128.or(i8x16.swizzle(lowCosts, codes), i8x16.swizzle(highCosts, i8x16.sub(codes, sixteen)));
    const at = scores + 2 * index;
    const low = i16x8.add_sat_u(v128.load(at, 2), i16x8.extend_low_i8x16_s(cost));
    const high = i16x8.add_sat_u(v128.load(at, 18), i16x8.extend_high_i8x16_s(cost));
    v128.store(at, i16x8.min_u(low, v128.or(v128.load(at), skipping)));
    v128.store(at, i16x8.min_u(high, v128.or(v128.load(at, 16), skipping)), 16);
  }
}

/** The first index from `from` and before `to` at which `scores` holds at most `limit`. */
export function nextScore(from: i32, to: i32, scores: i32, limit: i32): i32 {
  const most = i16x8.splat(i16(limit));
  for (let index = from; index < to; index += 8) {
    const within = i16x8.bitmask(i16x8.le_u(v128.load(scores + 2 * index), most));
    if (within) return index + ctz(within) < to ? index + ctz(within) : NOWHERE;
  }
  return NOWHERE;
}
