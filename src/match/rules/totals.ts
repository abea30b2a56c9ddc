import { clip } from '../../language/prose.js';
import { proteinCount } from './proteins.js';
import type { Search } from './search.js';
import { withMore } from './sentences.js';
import type { Totals } from './summary.js';

/** Up to so many results in one protein are all shown, and need no totals. */
export const FEW = 10;
const MISSES_NAMED = 12;
const LABEL_LENGTH = 30;

/** Whether a search is of more than one protein and a few markers. */
export const isLarge = ({ proteins, markers }: Search): boolean =>
  proteinCount(proteins) > 1 || markers.length > FEW;

/** What a person knows a marker by: its name, or else its letters. */
export function labelOf(search: Search, number: number): string {
  const { name, sequence } = search.marker(number);
  return clip(name || sequence, LABEL_LENGTH);
}

/** The totals of a search, given the fewest errors of each marker that was found. */
export function totalsOf(search: Search, fewestErrors: (number: number) => number | undefined): Totals {
  const all = search.markers.flatMap(({ sequence }, index) =>
    sequence ? { number: index + 1, errors: fewestErrors(index + 1) } : [],
  );
  const missed = all.filter(({ errors }) => errors === undefined);
  const inexact = all.filter(({ errors }) => errors);
  const shares = all.flatMap(({ number, errors }) =>
    errors === undefined ? [] : errors / (search.finder(number).letters || 1),
  );
  const least = shares.reduce((one, other) => Math.min(one, other), Infinity);
  const names = missed.slice(0, MISSES_NAMED).map(({ number }) => labelOf(search, number));
  return {
    found: shares.length,
    exact: shares.length - inexact.length,
    missed: withMore(names, missed.length),
    doubtful: [...missed, ...inexact].slice(0, MISSES_NAMED),
    retries: [],
    singlesOut: shares.filter((share) => share === least).length === 1,
  };
}
