import type { Alignment } from '../alignment.js';
import type { Background } from '../background.js';
import type { Block } from '../block.js';

/** `+` is the strand that was given, and `-` the other. */
export type Strand = '+' | '-';

/** How well a marker fits some residues. */
export interface Fit {
  /** How many residues it covers. */
  readonly length: number;
  readonly errors: number;
  /** With `gaps`, how many of the errors are insertions or deletions. */
  readonly gaps?: number | undefined;
  /** With `dna`. */
  readonly strand?: Strand | undefined;
}

/** The best fit from one offset on. */
export interface Hit extends Fit {
  readonly offset: number;
}

/** A marker, compiled for one way of searching. All that differs between those ways is behind this. */
export interface Finder {
  /** The fewest residues that a match can cover. */
  readonly shortest: number;
  /** The most residues from a match's start on that the kernel needs. */
  readonly reach: number;
  /** How many of its letters are evidence, which one that takes anything is not. */
  readonly letters: number;
  /** The most errors that the index finds quickly, or −1 if it is no help. */
  readonly indexedErrors: number;
  /** Every hit that starts in a block and has at most `limit` errors, in order. */
  within(block: Block, limit: number): Hit[];
  /** The best of those. */
  best(block: Block, limit: number): Hit | undefined;
  /** Lines the marker up with the residues of a match, which are read in the marker's direction. */
  align(residues: Uint8Array, fit: Fit): Alignment;
  /** How many places with at most so many errors there would be by chance. */
  expected(background: Background, errors: number): number;
}

/** Sorts hits with the best first: the fewest errors, then the fewest gaps, then the leftmost. */
export const byMerit = (one: Hit, other: Hit): number =>
  one.errors - other.errors || (one.gaps ?? 0) - (other.gaps ?? 0) || one.offset - other.offset;

/** The better of two hits, and the first if they are equal. */
export const better = (one: Hit | undefined, other: Hit | undefined): Hit | undefined =>
  one && (!other || byMerit(one, other) <= 0) ? one : other;
