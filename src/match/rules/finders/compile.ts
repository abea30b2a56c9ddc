import { type Comparison, complementOf, encode, reverseComplement } from '../comparison.js';
import type { Marker } from '../marker.js';
import type { SearchOptions } from '../options.js';
import type { Pattern } from '../pattern.js';
import { EditFinder } from './edits.js';
import type { Finder } from './finder.js';
import { Letters } from './letters.js';
import { MismatchFinder } from './mismatches.js';
import { PatternFinder } from './patterns.js';
import { BothStrands } from './strands.js';
import { WholeProteinFinder } from './whole-protein.js';

/** An empty marker has one match: at position 0 of the first protein that is searched. */
const EMPTY: Finder = {
  shortest: 0,
  reach: 0,
  letters: 0,
  indexedErrors: -1,
  within: ({ extent }) => (extent.first ? [{ offset: extent.from, length: 0, errors: 0 }] : []),
  best: (block) => EMPTY.within(block, 0)[0],
  align: () => ['', '', ''],
  expected: () => 1,
};

const otherStrand = (pattern: Pattern): Pattern => ({
  ...pattern,
  elements: pattern.elements.map((one) => ({ ...one, allowed: complementOf(one.allowed) })).reverse(),
  atStart: pattern.atEnd,
  atEnd: pattern.atStart,
});

const patternFinder = (pattern: Pattern, comparison: Comparison): Finder =>
  pattern.wholeProtein
    ? new WholeProteinFinder(pattern.elements[0]?.allowed ?? 0, comparison)
    : new PatternFinder(pattern, comparison);

/** The finder for a marker that `checkMarkers` has passed. */
export function compile(
  { sequence, pattern }: Marker,
  comparison: Comparison,
  { gaps, dna }: Partial<SearchOptions>,
): Finder {
  if (!sequence) return EMPTY;
  function finder(reversed: boolean): Finder {
    if (pattern) return patternFinder(reversed ? otherStrand(pattern) : pattern, comparison);
    const codes = encode(sequence);
    const letters = new Letters(reversed ? reverseComplement(codes) : codes, comparison);
    return gaps ? new EditFinder(letters) : new MismatchFinder(letters);
  }
  return dna ? new BothStrands(finder(false), finder(true)) : finder(false);
}
