// An index of the block's short runs of letters, called keys. An error spoils one piece of a marker at most, so a
// match with n errors has one of n + 1 pieces unchanged, and only the starts that a piece points to need a look.
import { addFound, BLOCK_KEYS, DIRECTORY, KEY_DIGITS, KEYS, letterAt, NOWHERE, OCCURRENCES } from './layout';
import { MARKER, starts, TEXT, textLength } from './layout';
import { mismatchesAt } from './mismatches';

const AMBIGUOUS = 128;
/** Scanning this many starts takes about as long as looking at one occurrence of a key. */
const STARTS_PER_OCCURRENCE = 32;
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

/** The digits of sixteen codes. */
function digitsAt(address: i32): v128 {
  const codes = v128.load(address);
  const high = i8x16.swizzle(v128.load(KEY_DIGITS, 16), i8x16.sub(codes, i8x16.splat(16)));
  return v128.or(i8x16.swizzle(v128.load(KEY_DIGITS), codes), high);
}

/** Works out the key that begins at each index of the block. Those that run past its end are arbitrary. */
function makeKeys(): void {
  for (let at = 0; at < textLength; at += 16) {
    let low = i16x8.splat(0);
    let high = low;
    for (let letter = 0; letter < keyLength; letter++) {
      const digits = v128.andnot(digitsAt(TEXT + at + letter), i8x16.splat(i8(AMBIGUOUS)));
      low = v128.or(i16x8.shl(low, digitBits), i16x8.extend_low_i8x16_u(digits));
      high = v128.or(i16x8.shl(high, digitBits), i16x8.extend_high_i8x16_u(digits));
    }
    v128.store(2 * at, low, BLOCK_KEYS);
    v128.store(2 * at, high, BLOCK_KEYS + 16);
  }
}

/** Adds to a key's number in the directory, and gives the sum. */
function moveEntry(key: i32, by: i32): i32 {
  const entry = entryOf(key) + by;
  store<i32>(key << 2, entry, DIRECTORY);
  return entry;
}

/**
 * Indexes the block by keys of `letters` digits, each of `bits` bits. Four keys are read before any is stored, since
 * many processors make a read wait for the addresses of all earlier stores.
 */
export function buildIndex(letters: i32, bits: i32): void {
  keyLength = letters;
  digitBits = bits;
  makeKeys();
  const end = textLength;
  memory.fill(DIRECTORY, 0, 4 * (KEYS + 1));
  for (let at = 0; at < end; at += 4) {
    const keys = load<u64>(2 * at, BLOCK_KEYS);
    moveEntry(u16(keys), 1);
    moveEntry(u16(keys >> 16), 1);
    moveEntry(u16(keys >> 32), 1);
    moveEntry(u16(keys >> 48), 1);
  }
  for (let key = 0, sum = 0; key <= KEYS; key++) sum = moveEntry(key, sum);
  // Each key's entries are filled from their end, which leaves the directory at their beginning.
  for (let at = 0; at < end; at += 4) {
    const keys = load<u64>(2 * at, BLOCK_KEYS);
    const a = moveEntry(u16(keys), -1);
    const b = moveEntry(u16(keys >> 16), -1);
    const c = moveEntry(u16(keys >> 32), -1);
    const d = moveEntry(u16(keys >> 48), -1);
    store<i32>(a << 2, at, OCCURRENCES);
    store<i32>(b << 2, at + 1, OCCURRENCES);
    store<i32>(c << 2, at + 2, OCCURRENCES);
    store<i32>(d << 2, at + 3, OCCURRENCES);
  }
}

/** The first key that begins with `letters` of the marker's letters from `from` on, unless one stands for several. */
function keyAt(from: i32, letters: i32): i32 {
  let key = 0;
  for (let index = from; index < from + letters; index++) {
    const digit = digitOf(letterAt(index));
    if (digit & AMBIGUOUS) return NOWHERE;
    key = (key << digitBits) | digit;
  }
  return key << ((keyLength - letters) * digitBits);
}

/** How often the keys occur that begin with the first `letters` of one. They lie side by side in the index. */
function occurrencesOf(key: i32, letters: i32): i32 {
  return entryOf(key + (1 << ((keyLength - letters) * digitBits))) - entryOf(key);
}

/** Where the rarest run of so many letters begins, in a piece of the marker. */
function rarestRun(from: i32, to: i32, letters: i32): i32 {
  let rarest = NOWHERE;
  let fewest = i32.MAX_VALUE;
  for (let index = from; index + letters <= to; index++) {
    const key = keyAt(index, letters);
    if (key == NOWHERE || occurrencesOf(key, letters) >= fewest) continue;
    rarest = index;
    fewest = occurrencesOf(key, letters);
  }
  return rarest;
}

/**
 * Finds the starts with at most `limit` errors, some of them twice; with `gaps`, others near them too.
 * Gives how many there are, or `NOWHERE` if a scan would be quicker.
 */
export function lookUp(length: i32, limit: i32, gaps: bool): i32 {
  const pieces = limit + 1;
  let budget = starts / STARTS_PER_OCCURRENCE + ALLOWANCE;
  let count = 0;
  for (let piece = 0; piece < pieces; piece++) {
    const from = (piece * length) / pieces;
    const to = ((piece + 1) * length) / pieces;
    const letters = min(keyLength, to - from);
    const index = rarestRun(from, to, letters);
    if (index == NOWHERE) return NOWHERE;
    const key = keyAt(index, letters);
    const end = entryOf(key) + occurrencesOf(key, letters);
    if ((budget -= occurrencesOf(key, letters)) < 0) return NOWHERE;

    // One look at up to sixteen letters rules nearly all out: the marker's first, or with gaps the piece's.
    const first = gaps ? from : 0;
    const wanted = digitsAt(MARKER + first);
    const compared = ~i8x16.bitmask(wanted) & ((1 << min(gaps ? to - from : length, 16)) - 1);
    const allowed = gaps ? 0 : limit;
    for (let entry = entryOf(key); entry < end; entry++) {
      const start = load<i32>(entry << 2, OCCURRENCES) - index;
      if (popcnt(~i8x16.bitmask(i8x16.eq(digitsAt(TEXT + start + first), wanted)) & compared) > allowed)
        continue;
      if (!gaps) {
        if (u32(start) < u32(starts) && mismatchesAt(start, length, limit) <= limit)
          count = addFound(count, start);
      } else if (count > starts / STARTS_PER_ALIGNMENT + ALLOWANCE) {
        return NOWHERE;
      } else {
        const last = min(start + limit, starts - 1);
        for (let near = max(start - limit, 0); near <= last; near++) count = addFound(count, near);
      }
    }
  }
  return count;
}
