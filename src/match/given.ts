import { LIMITS } from '../jobs/limits.js';
import { Mistake } from '../language/mistake.js';
import { type Matching, readSearch } from './pipeline.js';
import { markersFile, pastedProteins, proteinsFile, typedMarkers } from './read/input.js';
import { shortest } from './rules/marker.js';
import type { GivenOptions } from './rules/options.js';
import { longestProtein } from './rules/proteins.js';

/** Bytes are a file, and a string was typed or pasted. */
type Given = Uint8Array | string;

/** Reads a search within Discord's limits. */
export const readGiven = (
  proteins: Given,
  markers: readonly Given[],
  options: GivenOptions,
): Promise<Matching> =>
  readSearch(
    typeof proteins === 'string' ? pastedProteins(proteins) : proteinsFile(proteins),
    markers.map((list) => (typeof list === 'string' ? typedMarkers(list) : markersFile(list))),
    options,
    LIMITS,
  );

/** Reads two inputs as proteins and markers, or the other way round if only then every marker has room in a protein. */
export async function readEitherWay(
  first: Given,
  second: Given,
  options: GivenOptions,
): Promise<Matching & { swapped?: true }> {
  const tried = (proteins: Given, markers: Given): Promise<Matching | Mistake> =>
    readGiven(proteins, [markers], options).catch((error: unknown) => {
      if (error instanceof Mistake) return error as Mistake;
      throw error;
    });
  const fits = (reading: Matching | Mistake): reading is Matching => {
    if (reading instanceof Mistake) return false;
    const room = longestProtein(reading.search.proteins);
    return reading.search.markers.every((marker) => shortest(marker) <= room);
  };
  const asGiven = await tried(first, second);
  const other = fits(asGiven) ? asGiven : await tried(second, first);
  if (other !== asGiven && fits(other)) return { ...other, swapped: true };
  if (asGiven instanceof Mistake) throw asGiven;
  return asGiven;
}
