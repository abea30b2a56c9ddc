import { Mistake } from '../../language/mistake.js';
import { isBase } from './comparison.js';
import { codesIn, type Marker, weight } from './marker.js';
import { ALPHABET, type Size } from './proteins.js';

/** The options that are on or off. Each has this name in Discord, in the terminal and in the library. A form's custom id has a bit for each, so add new ones last. */
export const SWITCHES = ['each', 'gaps', 'il', 'dna', 'chance', 'coverage'] as const;

/** The name of one of those. */
export type Switch = (typeof SWITCHES)[number];

/** How to search. docs/match.md says what each option does. */
export type SearchOptions = Readonly<Record<Switch, boolean>> & { readonly maxErrors: number | undefined };

/** Options as someone gave them. One that is left out is off, but for `dna`, which the input then decides. */
export type GivenOptions = { readonly [Name in keyof SearchOptions]?: SearchOptions[Name] | undefined };

/** The options in full, unless two of them do not go together. */
export function searchOptions(given: GivenOptions): SearchOptions {
  const {
    maxErrors,
    each = false,
    gaps = false,
    il = false,
    dna = false,
    chance = false,
    coverage = false,
  } = given;
  if (il && dna) throw new Mistake('match-il-with-dna');
  if (chance && coverage) throw new Mistake('match-chance-with-coverage');
  // Coverage has a row for each protein anyway. An exact place has no gap, so `gaps` needs an error to do anything.
  return {
    maxErrors: coverage ? (maxErrors ?? Number(gaps)) : maxErrors,
    each: each && !coverage,
    gaps,
    il,
    dna,
    chance,
    coverage,
  };
}

/** Refuses the first marker that cannot be searched for with these options. */
export function checkMarkers(markers: readonly Marker[], { gaps, dna }: SearchOptions): void {
  markers.forEach((marker, index) => {
    const number = index + 1;
    if (gaps && marker.pattern) throw new Mistake('match-pattern-with-gaps', { number });
    if (!dna) return;
    if (marker.pattern?.orEnd) throw new Mistake('match-or-end-with-dna', { number });
    const code = codesIn(marker).find((one) => !isBase(one));
    if (code !== undefined) throw new Mistake('match-not-a-base', { number, letter: ALPHABET.charAt(code) });
  });
}

/** A scan with gaps takes about this many times as long as one without. */
const GAPS_SCAN = 3;
/** Aligning a marker with one residue takes about as long as scanning this many. */
const GAPS_ALIGNMENT = 150;

/** What a marker counts for against the limit on work, in letters that are searched for with no options. */
export function weightWith({ gaps, dna, each }: SearchOptions, marker: Marker, size: Size): number {
  const searches = each ? size.proteins : 1;
  const shareAligned = Math.min((2 * marker.sequence.length * searches) / Math.max(size.residues, 1), 1);
  return weight(marker) * (dna ? 2 : 1) * (gaps ? GAPS_SCAN + GAPS_ALIGNMENT * shareAligned : 1);
}
