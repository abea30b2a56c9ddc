// The kernel's memory. It holds one block of residues and one marker at a time, so its size is fixed.
// A "start" is an index into the block at which a match may begin.

/** The most starts in a block. A power of two would put all lanes in one set of the processor's cache. */
export const BLOCK_SIZE = 500_000;
/** How many starts a pattern is scored at in one go: few enough to stay in the nearest cache. */
export const WINDOW = 8192;
/** Room for the longest marker, and for reading a little past its end. */
const MARKER_ROOM = 5120;
/** With gaps a match can be twice as long as its marker. */
const TEXT_ROOM = BLOCK_SIZE + 2 * MARKER_ROOM;

export const CODES = 32;
/** The code that stands before and after every protein. */
export const EDGE = 0;
export const LANES = 128;
export const VECTOR = 16;
export const KEYS = 1 << 15;
export const NOWHERE = -1;

/** For each letter of a marker, 32 bits: the codes that it takes with no error. */
export const ACCEPTS = 0;
/** For each code, a byte: its digit in a key of the index, plus 128 if it stands for several letters. */
export const KEY_DIGITS = ACCEPTS + 4 * CODES;
/** For each code, a byte: what it costs at one step of a pattern. */
export const COSTS = KEY_DIGITS + CODES;
/** The marker's codes. */
export const MARKER = COSTS + CODES;
/** For each of the marker's letters, the address of its plane. */
export const MARKER_PLANES = MARKER + MARKER_ROOM;
/** Each lane's limit on errors, inverted, and each lane's count of them: a vector for each binary digit. */
export const LIMITS = MARKER_PLANES + 4 * MARKER_ROOM;
export const COUNTS = LIMITS + 16 * VECTOR;
/** One column of the table of edit distances. */
export const COLUMN = COUNTS + 16 * VECTOR;
/** A pattern's errors at each start of a window, in 16 bits. */
export const SCORES = COLUMN + 2 * VECTOR * MARKER_ROOM;
/** The block's residues. The byte before them is the residue before the block. */
export const TEXT = SCORES + 2 * (WINDOW + MARKER_ROOM) + VECTOR;
/** The starts that a scan or a lookup found, in 32 bits and in no order. */
export const FOUND = TEXT + TEXT_ROOM;
/** For each of those, four numbers of 16 bits: deletions, gaps, errors and 0. */
export const ALIGNED = FOUND + 4 * BLOCK_SIZE;
/** Where each key's entries in `OCCURRENCES` begin. */
export const DIRECTORY = ALIGNED + 8 * BLOCK_SIZE;
export const OCCURRENCES = DIRECTORY + 4 * KEYS + VECTOR;
/** While the index is made: the key at each index of the block, in 16 bits. */
export const BLOCK_KEYS = OCCURRENCES + 4 * TEXT_ROOM;
export const PLANES = BLOCK_KEYS + 2 * TEXT_ROOM;
const END = PLANES + CODES * VECTOR * (BLOCK_SIZE / LANES + 2 * MARKER_ROOM);

memory.grow((END >> 16) + 1);

/** How many starts the block has. */
export let starts = 0;
/** How many residues it has, with those that a match from its last start can reach. */
export let textLength = 0;

/** Says how much was put at `TEXT`. */
export function setBlock(startCount: i32, residueCount: i32): void {
  starts = startCount;
  textLength = residueCount;
}

/** The code at an index of the block. */
export function residueAt(index: i32): i32 {
  return load<u8>(index + TEXT);
}

/** The code of one of the marker's letters. */
export function letterAt(index: i32): i32 {
  return load<u8>(index, MARKER);
}

/** 1 if a letter of a marker does not take a residue, and otherwise 0. */
export function differs(letter: i32, residue: i32): i32 {
  return ~(load<i32>(letter << 2, ACCEPTS) >> residue) & 1;
}

/** Puts a start after the `count` that were found before, and gives the new count. */
export function addFound(count: i32, start: i32): i32 {
  store<i32>(count << 2, start, FOUND);
  return count + 1;
}
