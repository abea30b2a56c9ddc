// Plain letters with no gaps: an error is a letter that differs.
import { addFound, COUNTS, differs, EDGE, LANES, letterAt, LIMITS, MARKER_PLANES, NOWHERE } from './layout';
import { residueAt, starts, textLength, VECTOR } from './layout';
import { aimAtPlanes, digitsOf, inside, laneLength, nextLane, setLimits } from './planes';

/** So many binary digits of the counts are kept in registers, and any others in memory. */
const QUICK_DIGITS = 4;
/** In so many letters, those digits overflow once at most. */
const LONGEST_RUN = 16;

/** The marker's errors at one start, or `limit` + 1 if it has more or runs out of its protein. */
export function mismatchesAt(start: i32, length: i32, limit: i32): i32 {
  let errors = 0;
  for (let index = 0; index < length && errors <= limit; index++) {
    const residue = residueAt(start + index);
    if (residue == EDGE) return limit + 1;
    errors += differs(letterAt(index), residue);
  }
  return errors;
}

/** The lanes in which at least two of three bits are set: the carry of their sum. */
function carryOf(one: v128, other: v128, third: v128): v128 {
  return v128.or(v128.and(one, other), v128.and(v128.xor(one, other), third));
}

/** Adds a carry of sixteen errors to the digits in memory, and gives the carry out of those. */
function carryOn(carry: v128, digits: i32): v128 {
  for (let at = QUICK_DIGITS * VECTOR; at < digits * VECTOR; at += VECTOR) {
    const digit = v128.load(at, COUNTS);
    v128.store(at, v128.xor(digit, carry), COUNTS);
    carry = v128.and(digit, carry);
  }
  return carry;
}

/** The lanes that `nextColumn` found. */
let lanes = i32x4.splat(0);

/**
 * The next column from which the marker's letters are within the limit in some lanes, or `laneLength`. Each count
 * begins at its highest value less the limit, so it overflows when the limit is passed. Four letters are added at a time.
 */
function countOn(column: i32, length: i32, firstRun: i32, digits: i32): i32 {
  const last = laneLength * VECTOR;
  const end = MARKER_PLANES + 4 * length;
  // The digit above the rest tells where the limit is −1.
  const open = v128.load(digits * VECTOR, LIMITS);
  for (let offset = column * VECTOR; offset < last; offset += VECTOR) {
    let ones = v128.load(LIMITS);
    let twos = v128.load(LIMITS, VECTOR);
    let fours = v128.load(LIMITS, 2 * VECTOR);
    let eights = v128.load(LIMITS, 3 * VECTOR);
    if (digits > QUICK_DIGITS) memory.copy(COUNTS, LIMITS, digits * VECTOR);
    let within = open;
    let sixteen = i32x4.splat(0);
    for (let at = MARKER_PLANES, look = at + 4 * firstRun; ;) {
      const a = v128.load(offset + load<i32>(at));
      const b = v128.load(offset + load<i32>(at, 4));
      const c = v128.load(offset + load<i32>(at, 8));
      const d = v128.load(offset + load<i32>(at, 12));
      const firstTwo = carryOf(a, b, ones);
      ones = v128.xor(v128.xor(a, b), ones);
      const secondTwo = carryOf(c, d, ones);
      ones = v128.xor(v128.xor(c, d), ones);
      const four = carryOf(firstTwo, secondTwo, twos);
      twos = v128.xor(v128.xor(firstTwo, secondTwo), twos);
      const eight = v128.and(fours, four);
      fours = v128.xor(fours, four);
      sixteen = v128.or(sixteen, v128.and(eights, eight));
      eights = v128.xor(eights, eight);
      if ((at += 16) < look) continue;

      within = v128.andnot(within, digits > QUICK_DIGITS ? carryOn(sixteen, digits) : sixteen);
      if (!v128.any_true(within)) break;
      if (at >= end) {
        lanes = within;
        return offset / VECTOR;
      }
      sixteen = i32x4.splat(0);
      if (digits > QUICK_DIGITS) look = min(end, at + 4 * LONGEST_RUN);
    }
  }
  return laneLength;
}

/** With a constant for its digits, the compiler makes a loop that has no memory of counts to see to. */
function countQuickly(column: i32, length: i32, firstRun: i32): i32 {
  return inline.always(countOn(column, length, firstRun, QUICK_DIGITS));
}

function digitsFor(limit: i32): i32 {
  return max(digitsOf(limit), QUICK_DIGITS);
}

/** The next column from which the marker is within the limit and inside a protein in some lanes, or `laneLength`. */
function nextColumn(column: i32, length: i32, limit: i32): i32 {
  const digits = digitsFor(limit);
  for (; column < laneLength; column++) {
    // Before a few letters more than the limit, it is rare for all lanes to be past it.
    column =
      digits == QUICK_DIGITS
        ? countQuickly(column, length, min(limit + 4, length))
        : countOn(column, length, LONGEST_RUN, digits);
    if (column == laneLength) break;
    for (let index = 0; index < length && v128.any_true(lanes); index++) {
      lanes = v128.and(lanes, inside(column + index));
    }
    if (v128.any_true(lanes)) break;
  }
  return column;
}

/** Finds every start with at most `limit` errors, which is at most `length`. Gives how many there are. */
export function scanMismatches(length: i32, limit: i32): i32 {
  if (length > textLength) return 0;
  aimAtPlanes(length, 1);
  setLimits(limit, LANES, digitsFor(limit) + 1);
  let count = 0;
  for (let column = 0; (column = nextColumn(column, length, limit)) < laneLength; column++) {
    for (
      let lane = nextLane(lanes, 0);
      lane * laneLength + column < starts;
      lane = nextLane(lanes, lane + 1)
    ) {
      count = addFound(count, lane * laneLength + column);
    }
  }
  return count;
}

/** The first start of those with the fewest errors, if that is at most `limit`, which is at most `length`. */
export function bestMismatches(length: i32, limit: i32): i32 {
  if (length > textLength) return NOWHERE;
  aimAtPlanes(length, 1);
  setLimits(limit, LANES, digitsFor(limit) + 1);
  let best = NOWHERE;
  for (let column = 0; (column = nextColumn(column, length, limit)) < laneLength;) {
    const lane = nextLane(lanes, 0);
    if (lane * laneLength + column >= starts) {
      column++;
      continue;
    }
    // Only an earlier lane can win with a tie. The column is tried again, as a later lane may be better.
    best = lane * laneLength + column;
    limit = mismatchesAt(best, length, limit);
    setLimits(limit, lane, digitsFor(limit) + 1);
  }
  return best;
}
