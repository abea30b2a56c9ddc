// The block as bits, so that one instruction works on 128 starts. The block is cut into 128 stretches, called lanes,
// which lie side by side. Each letter has a plane, with a vector for each column: bit `lane` of it is set if the
// letter does not take that lane's residue there. Numbers are held alike, with a vector for each binary digit.
import { ACCEPTS, CODES, EDGE, LANES, letterAt, LIMITS, MARKER_PLANES, PLANES } from './layout';
import { residueAt, starts, textLength, VECTOR } from './layout';

/** No residue has this code. Its plane never differs, and pads a marker to a multiple of four letters. */
const PADDING = CODES - 1;

/** How many starts each lane has. */
export let laneLength = 0;
/** How many columns a plane has: each lane runs on into the next. */
export let columns = 0;

function planeOf(code: i32): i32 {
  return PLANES + code * columns * VECTOR;
}

/** Lets each letter's plane take the other codes that the letter stands for, as I does L. */
function mergePlanes(): void {
  for (let letter = 1; letter < PADDING; letter++) {
    const into = planeOf(letter);
    for (let others = load<i32>(letter << 2, ACCEPTS) & ~(1 << letter); others; others &= others - 1) {
      const from = planeOf(ctz(others));
      for (let at = 0; at < columns * VECTOR; at += VECTOR) {
        v128.store(into + at, v128.and(v128.load(into + at), v128.load(from + at)));
      }
    }
  }
}

/** Makes the planes of the block, for matches of up to `reach` residues. */
export function buildPlanes(reach: i32): void {
  const step = (laneLength = (starts + LANES - 1) / LANES);
  const end = textLength;
  columns = step + min(reach, end);
  const planeBytes = columns * VECTOR;
  memory.fill(PLANES, 255, PADDING * planeBytes);
  memory.fill(planeOf(PADDING), 0, planeBytes);
  for (let column = 0; column < columns; column++) {
    const vector = PLANES + column * VECTOR;
    for (let lane = 0, at = column; lane < LANES && at < end; lane++, at += step) {
      const byte = vector + residueAt(at) * planeBytes + (lane >> 3);
      store<u8>(byte, i32(load<u8>(byte)) ^ (1 << (lane & 7)));
    }
  }
  mergePlanes();
}

/** The lanes that have a residue in a column, and not the edge of a protein. */
export function inside(column: i32): v128 {
  return v128.load(planeOf(EDGE) + column * VECTOR);
}

/** Notes the plane of each of the marker's letters. Each is `shift` columns further on than the one before. */
export function aimAtPlanes(length: i32, shift: i32): void {
  for (let index = 0; index < length + 3; index++) {
    const plane = index < length ? planeOf(letterAt(index)) + index * shift * VECTOR : planeOf(PADDING);
    store<i32>(index << 2, plane, MARKER_PLANES);
  }
}

/** How many binary digits a number has. */
export function digitsOf(value: i32): i32 {
  return 32 - clz(value);
}

/** One binary digit of a number, in every lane. */
export function digitOf(value: i32, digit: i32): v128 {
  return i32x4.splat(-((value >> digit) & 1));
}

/** The bits below `count`, of 64. */
function lowBits(count: i32): i64 {
  return count >= 64 ? -1 : (i64(1) << max(count, 0)) - 1;
}

/** Sets `digits` digits of the limit on errors, each inverted: `limit` in the lanes before `lane`, and one less in the rest. */
export function setLimits(limit: i32, lane: i32, digits: i32): void {
  const before = i64x2.replace_lane(i64x2.splat(lowBits(lane)), 1, lowBits(lane - 64));
  for (let digit = 0; digit < digits; digit++) {
    v128.store(
      digit * VECTOR,
      v128.bitselect(digitOf(~limit, digit), digitOf(~(limit - 1), digit), before),
      LIMITS,
    );
  }
}

/** The first lane from `from` on whose bit is set, or `LANES`. */
export function nextLane(lanes: v128, from: i32): i32 {
  const low = i64x2.extract_lane(lanes, 0) & ~lowBits(from);
  const high = i64x2.extract_lane(lanes, 1) & ~lowBits(from - 64);
  return i32(low ? ctz(low) : 64 + ctz(high));
}
