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

/** Adds 1 to each of sixteen lanes whose residue is the letter. An equal lane is −1, so subtracting counts it. */
function counted(counts: v128, letter: v128, residues: v128): v128 {
  return i8x16.sub(counts, i8x16.eq(letter, residues));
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
        a = counted(a, letter, v128.load(place));
        b = counted(b, letter, v128.load(place, 16));
        c = counted(c, letter, v128.load(place, 32));
        d = counted(d, letter, v128.load(place, 48));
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

/** Adds sixteen counts of a byte each to those of 16 bits at `totals`. Gives the highest of every two. */
function addTo(totals: i32, counts: v128): v128 {
  const low = i16x8.add(v128.load(totals), i16x8.extend_low_i8x16_u(counts));
  const high = i16x8.add(v128.load(totals, 16), i16x8.extend_high_i8x16_u(counts));
  v128.store(totals, low);
  v128.store(totals, high, 16);
  return i16x8.max_u(low, high);
}

/** For a marker that would overflow a lane: counts a stretch of it at a time, and adds those up at `totals`. */
function nextInStretches(from: i32, to: i32, marker: i32, length: i32, limit: i32, totals: i32): i32 {
  const firstLook = limit + (limit >> 2) + 5;
  for (let block = from; block < to; block += 64) {
    memory.fill(totals, 0, 128);
    let done = 0;
    let hopeful = true;
    while (hopeful && done < length) {
      let a = i8x16.splat(0);
      let b = a;
      let c = a;
      let d = a;
      const look = min(min(length, done + LANE_MAX), max(firstLook, done + 32));
      do {
        const letter = v128.load8_splat(marker + done);
        a = counted(a, letter, v128.load(block + done));
        b = counted(b, letter, v128.load(block + done, 16));
        c = counted(c, letter, v128.load(block + done, 32));
        d = counted(d, letter, v128.load(block + done, 48));
      } while (++done < look);
      const low = i16x8.max_u(addTo(totals, a), addTo(totals + 32, b));
      const high = i16x8.max_u(addTo(totals + 64, c), addTo(totals + 96, d));
      hopeful = v128.any_true(i16x8.ge_s(i16x8.max_u(low, high), i16x8.splat(i16(done - limit))));
    }
    for (let lane = 0; hopeful && block + lane < to; lane++) {
      if (i32(load<u16>(totals + 2 * lane)) >= length - limit) return block + lane;
    }
  }
  return NOWHERE;
}

/**
 * The first place from `from` and before `to` with at most `limit` errors, which is at most `length`.
 * It may write over 128 bytes at `spare`.
 */
export function nextPlace(from: i32, to: i32, marker: i32, length: i32, limit: i32, spare: i32): i32 {
  return length <= LANE_MAX
    ? nextInLanes(from, to, marker, length, limit)
    : nextInStretches(from, to, marker, length, limit, spare);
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
