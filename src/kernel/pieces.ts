// An index of the block's short runs of letters, called keys. An error spoils one piece of a marker at most, so a
// match with n errors has one of n + 1 pieces unchanged, and only the starts that a piece points to need a look.
import { addFound, differs, DIRECTORY, KEY_DIGITS, KEYS, letterAt, NOWHERE, OCCURRENCES } from './layout';
import { residueAt, starts, textLength } from './layout';
import { mismatchesAt } from './mismatches';

const AMBIGUOUS = 128;
/** Scanning this many starts takes about as long as looking at one occurrence of a key. */
const STARTS_PER_OCCURRENCE = 128;
/** The same for aligning one start, with gaps. */
const STARTS_PER_ALIGNMENT = 512;
/** So much is always allowed, as it takes no time to speak of. */
const ALLOWANCE = 32;

let keyLength = 0;
let digitBits = 0;

function digitOf(code: i32): i32 {
  return load<u8>(code, KEY_DIGITS);
}

function entryOf(key: i32): i32 {
  return load<i32>(key << 2, DIRECTORY);
}

/** Indexes the block by keys of `letters` digits, each of `bits` bits. */
export function buildIndex(letters: i32, bits: i32): void {
  keyLength = letters;
  digitBits = bits;
  const mask = (1 << (letters * bits)) - 1;
  const end = textLength;
  memory.fill(DIRECTORY, 0, 4 * (KEYS + 1));
  for (let at = 0, key = 0; at < end; at++) {
    key = ((key << bits) | (digitOf(residueAt(at)) & ~AMBIGUOUS)) & mask;
    store<i32>(key << 2, entryOf(key) + 1, DIRECTORY);
  }
  for (let key = 1; key <= KEYS; key++) store<i32>(key << 2, entryOf(key) + entryOf(key - 1), DIRECTORY);
  // Each key's entries are filled from their end, which leaves the directory at their beginning.
  for (let at = 0, key = 0; at < end; at++) {
    key = ((key << bits) | (digitOf(residueAt(at)) & ~AMBIGUOUS)) & mask;
    const entry = entryOf(key) - 1;
    store<i32>(key << 2, entry, DIRECTORY);
    store<i32>(entry << 2, at - letters + 1, OCCURRENCES);
  }
}

/** The key of the marker's letters from `from` on, unless one of them stands for several. */
function keyAt(from: i32): i32 {
  let key = 0;
  for (let index = from; index < from + keyLength; index++) {
    const digit = digitOf(letterAt(index));
    if (digit & AMBIGUOUS) return NOWHERE;
    key = (key << digitBits) | digit;
  }
  return key;
}

/** Where the rarest key of a piece of the marker begins. */
function rarestKey(from: i32, to: i32): i32 {
  let rarest = NOWHERE;
  let fewest = i32.MAX_VALUE;
  for (let index = from; index + keyLength <= to; index++) {
    const key = keyAt(index);
    if (key == NOWHERE || entryOf(key + 1) - entryOf(key) >= fewest) continue;
    rarest = index;
    fewest = entryOf(key + 1) - entryOf(key);
  }
  return rarest;
}

function pieceFits(start: i32, from: i32, to: i32): bool {
  if (start + from < 0 || start + to > textLength) return false;
  let errors = 0;
  for (let index = from; index < to; index++) errors |= differs(letterAt(index), residueAt(start + index));
  return !errors;
}

/**
 * Finds the starts with at most `limit` errors, some of them twice; with `gaps`, others near them too.
 * Gives how many there are, or `NOWHERE` if a scan would be quicker.
 */
export function lookUp(length: i32, limit: i32, gaps: bool): i32 {
  const pieces = limit + 1;
  let occurrences = starts / STARTS_PER_OCCURRENCE + ALLOWANCE;
  let count = 0;
  for (let piece = 0; piece < pieces; piece++) {
    const from = (piece * length) / pieces;
    const to = ((piece + 1) * length) / pieces;
    const index = rarestKey(from, to);
    if (index == NOWHERE) return NOWHERE;
    const key = keyAt(index);
    const end = entryOf(key + 1);
    if ((occurrences -= end - entryOf(key)) < 0) return NOWHERE;
    for (let entry = entryOf(key); entry < end; entry++) {
      const start = load<i32>(entry << 2, OCCURRENCES) - index;
      if (!gaps) {
        if (u32(start) < u32(starts) && mismatchesAt(start, length, limit) <= limit)
          count = addFound(count, start);
      } else if (pieceFits(start, from, to)) {
        if (count > starts / STARTS_PER_ALIGNMENT + ALLOWANCE) return NOWHERE;
        const last = min(start + limit, starts - 1);
        for (let near = max(start - limit, 0); near <= last; near++) count = addFound(count, near);
      }
    }
  }
  return count;
}
