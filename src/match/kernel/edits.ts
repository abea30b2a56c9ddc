// Plain letters with gaps: an error is a substitution, an insertion or a deletion. The table of edit distances is
// filled from the block's end and the marker's end, so each column gives the fewest errors of a match that starts there.
import { addFound, ALIGNED, COLUMN, COUNTS, differs, EDGE, FOUND, LANES, letterAt, LIMITS } from './layout';
import { MARKER_PLANES, residueAt, starts, textLength, VECTOR } from './layout';
import { aimAtPlanes, columns, digitOf, digitsOf, inside, laneLength, nextLane, setLimits } from './planes';

let fewest = 0;

/** The errors of the starts that `scanEdits` last found, if it kept only the best. */
export function fewestEdits(): i32 {
  return fewest;
}

/**
 * Moves every lane on to a column, and gives those that are within their limit there. Neighbours in the table differ by
 * 1 at most, so Myers' recurrence keeps two bits a cell: whether it is above the cell before it, and whether below.
 * At the edge of a protein a lane begins afresh.
 */
function advance(column: i32, length: i32, digits: i32): v128 {
  const offset = column * VECTOR;
  const edge = v128.not(inside(column));
  let rose = i32x4.splat(0);
  let fell = rose;
  for (let index = length - 1; index >= 0; index--) {
    const cell = index * 2 * VECTOR;
    const above = v128.load(cell, COLUMN);
    const below = v128.load(cell, COLUMN + VECTOR);
    const differing = v128.load(offset + load<i32>(index << 2, MARKER_PLANES));
    const worse = v128.andnot(v128.andnot(differing, below), fell);
    v128.store(cell, v128.or(v128.or(fell, edge), v128.andnot(worse, rose)), COLUMN);
    v128.store(cell, v128.andnot(v128.andnot(rose, worse), edge), COLUMN + VECTOR);
    rose = v128.or(below, v128.andnot(worse, above));
    fell = v128.andnot(above, worse);
  }
  let carry = v128.or(rose, fell);
  let over = i32x4.splat(0);
  for (let digit = 0; digit < digits; digit++) {
    const before = v128.load(digit * VECTOR, COUNTS);
    const after = v128.bitselect(digitOf(length, digit), v128.xor(before, carry), edge);
    v128.store(digit * VECTOR, after, COUNTS);
    carry = v128.and(carry, v128.xor(before, fell));
    over = v128.bitselect(over, after, v128.xor(after, v128.load(digit * VECTOR, LIMITS)));
  }
  return v128.not(v128.or(over, edge));
}

function errorsIn(lane: i32, digits: i32): i32 {
  let errors = 0;
  for (let digit = 0; digit < digits; digit++) {
    errors |= ((i32(load<u8>(digit * VECTOR + (lane >> 3), COUNTS)) >> (lane & 7)) & 1) << digit;
  }
  return errors;
}

/**
 * Finds the starts with at most `limit` errors, which is at most `length`: all of them, or only those with the fewest.
 * Gives how many there are.
 */
export function scanEdits(length: i32, limit: i32, onlyBest: bool): i32 {
  const digits = digitsOf(length);
  aimAtPlanes(length, 0);
  setLimits(limit, LANES, digits);
  for (let digit = 0; digit < digits; digit++) v128.store(digit * VECTOR, digitOf(length, digit), COUNTS);
  for (let index = 0; index < length; index++) {
    v128.store(index * 2 * VECTOR, i32x4.splat(-1), COLUMN);
    v128.store(index * 2 * VECTOR, i32x4.splat(0), COLUMN + VECTOR);
  }
  let count = 0;
  for (let column = min(columns, laneLength + length + limit) - 1; column >= 0; column--) {
    const lanes = advance(column, length, digits);
    if (column >= laneLength || !v128.any_true(lanes)) continue;
    for (
      let lane = nextLane(lanes, 0);
      lane * laneLength + column < starts;
      lane = nextLane(lanes, lane + 1)
    ) {
      const errors = onlyBest ? errorsIn(lane, digits) : limit;
      if (errors < limit) {
        limit = errors;
        count = 0;
        setLimits(limit, LANES, digits);
      }
      if (errors == limit) count = addFound(count, lane * laneLength + column);
    }
  }
  fewest = limit;
  return count;
}

// A cost holds errors, gaps and deletions in one number, so the lowest has the fewest of each in that order.
const SUBSTITUTION: i64 = 1 << 32;
const INSERTION: i64 = SUBSTITUTION + (1 << 16);
const DELETION: i64 = INSERTION + 1;

function clearColumn(length: i32): void {
  for (let index = 0; index <= length; index++) store<i64>(index << 3, INSERTION * (length - index), COLUMN);
}

function addResidue(residue: i32, length: i32): void {
  let diagonal: i64 = 0;
  let cost: i64 = 0;
  for (let index = length - 1; index >= 0; index--) {
    const before = load<i64>(index << 3, COLUMN);
    const paired = diagonal + SUBSTITUTION * differs(letterAt(index), residue);
    cost = min(min(paired, before + DELETION), cost + INSERTION);
    store<i64>(index << 3, cost, COLUMN);
    diagonal = before;
  }
}

/**
 * Works out the cost of the best match at each of the first `count` starts in `FOUND`, which must be in order.
 * It is right if it has at most `limit` errors, and otherwise shows more than that.
 */
export function alignFound(count: i32, length: i32, limit: i32): void {
  let at = i32.MAX_VALUE;
  for (let index = count - 1; index >= 0; index--) {
    const start = load<i32>(index << 2, FOUND);
    const end = min(start + length + limit, textLength);
    if (at > end) {
      at = end;
      clearColumn(length);
    }
    while (at > start) {
      const residue = residueAt(--at);
      if (residue == EDGE) clearColumn(length);
      else addResidue(residue, length);
    }
    store<i64>(index << 3, residueAt(start) == EDGE ? -1 : load<i64>(COLUMN), ALIGNED);
  }
}
