// What the lists of markers in one search share: their setting, their notes and the limits.
import { Mistake } from '../../../language/mistake.js';
import type { Marker } from '../../rules/marker.js';
import type { Size } from '../../rules/proteins.js';
import { type Limits, workMeter } from '../limits.js';
import type { Notes } from '../notes.js';
import type { NotationContext } from './notation.js';

/** How to read the input of a search. */
export interface ReadingOptions extends Limits {
  /** Whether the input is DNA or RNA. */
  readonly dna?: boolean;
}

/** What reading any list of markers needs. */
export interface ListReading extends NotationContext {
  readonly notes: Notes;
  /** Gathers a list's markers as they are written, so that too many are refused before any is read. */
  readonly admit: <Written>(markers: Iterable<Written>) => Written[];
  /** Takes each marker's choices as it is read, so that too much work is refused before the rest are. */
  readonly meter: (choices: readonly Marker[]) => void;
}

/** Begins to read markers that will be sought in proteins of at least this size. */
export function listReading(
  size: Size,
  hasStops: () => boolean,
  notes: Notes,
  options: ReadingOptions,
): ListReading {
  const { dna = false, markers: limit } = options;
  let count = 0;
  return {
    dna,
    notes,
    hasStops,
    meter: workMeter(size, options),
    admit: (markers) =>
      Array.from(markers, (marker) => {
        if (++count > limit) throw new Mistake('sequences-too-many-markers', { limit });
        return marker;
      }),
  };
}
