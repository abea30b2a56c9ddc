// Patterns are scored backwards, one step at a time, at all the starts of a window at once.
import { COSTS, NOWHERE, SCORES, TEXT } from './layout';

/** Begins a window: with no steps yet, `count` starts have no errors. */
export function clearScores(count: i32): void {
  memory.fill(SCORES, 0, 2 * count);
}

/**
 * Puts one step of a pattern in front of the steps that follow it. Before, `SCORES` holds for each of `count` starts
 * from `from` on the fewest errors of those steps; after, it includes this step. `COSTS` holds 0, 1, or 255 for a code
 * that the step can never take.
 */
export function prependStep(from: i32, count: i32, optional: bool): void {
  const lowCosts = v128.load(COSTS);
  const highCosts = v128.load(COSTS, 16);
  const sixteen = i8x16.splat(16);
  // Skipping a step that is not optional gets the highest score, and so never wins.
  const skipping = i16x8.splat(optional ? 0 : -1);
  for (let index = 0; index < count; index += 16) {
    const codes = v128.load(TEXT + from + index);
    const cost = v128.or(i8x16.swizzle(lowCosts, codes), i8x16.swizzle(highCosts, i8x16.sub(codes, sixteen)));
    const at = SCORES + 2 * index;
    const low = i16x8.add_sat_u(v128.load(at, 2), i16x8.extend_low_i8x16_s(cost));
    const high = i16x8.add_sat_u(v128.load(at, 18), i16x8.extend_high_i8x16_s(cost));
    v128.store(at, i16x8.min_u(low, v128.or(v128.load(at), skipping)));
    v128.store(at, i16x8.min_u(high, v128.or(v128.load(at, 16), skipping)), 16);
  }
}

/** The first index of the window from `from` and before `to` that has at most `limit` errors. */
export function nextScore(from: i32, to: i32, limit: i32): i32 {
  const most = i16x8.splat(i16(limit));
  for (let index = from; index < to; index += 8) {
    const within = i16x8.bitmask(i16x8.le_u(v128.load(2 * index, SCORES), most));
    if (within) return index + ctz(within) < to ? index + ctz(within) : NOWHERE;
  }
  return NOWHERE;
}

/** The errors at an index of the window. */
export function scoreAt(index: i32): i32 {
  return load<u16>(2 * index, SCORES);
}
