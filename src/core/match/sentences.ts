import { count } from '../prose.js';
import type { Match } from './matcher.js';
import { proteinName } from './proteins.js';
import { type Found, isFound, type Miss, type Result, type Search, shareDone } from './search.js';

/** "1 error", "2 errors". Sentences are read by scripts too, so their numbers have no commas. */
export const errorCount = (errors: number): string => `${errors} ${errors === 1 ? 'error' : 'errors'}`;

/** "Sequence 3", or "Sequence 3 (Spiff)". */
export const markerTitle = ({ number, marker }: Pick<Result, 'number' | 'marker'>): string =>
  marker.name ? `Sequence ${number} (${marker.name})` : `Sequence ${number}`;

/** What follows a marker's title when it has no match. */
export function missText({ maxErrors = 0 }: Search, miss: Miss): string {
  if (miss === 'errors') return `has no match within ${errorCount(maxErrors)}`;
  return miss === 'long'
    ? 'is longer than the protein'
    : 'is anchored at both ends and cannot span the protein';
}

/** "Sequence 1 has 2 errors at position 2." It names the protein when there are several. */
export function sentence(search: Search, result: Result): string {
  const { proteins } = search;
  const { match, only } = result;
  const protein = isFound(result) ? result.match.protein : only;
  const name = protein !== undefined && proteins.names.length > 1 ? proteinName(proteins, protein) : '';
  const where = name && (match === 'long' || match === 'anchored' ? ` ${name}` : ` in ${name}`);
  const what =
    typeof match === 'string'
      ? missText(search, match)
      : `has ${errorCount(match.errors)} at position ${match.position}`;
  return `${markerTitle(result)} ${what}${where}.`;
}

/** "residues 3–10", counted from 1. */
export const residueRange = ({ position, length }: Match): string =>
  length === 1 ? `residue ${position + 1}` : `residues ${position + 1}–${position + length}`;

/** "Sequence 3, with 0 errors in 5 letters". */
export const closeness = (found: Found): string =>
  `${markerTitle(found)}, with ${errorCount(found.match.errors)} in ${count(found.match.length, 'letter')}`;

/** "The closest marker is Sequence 3, with 0 errors in 5 letters." With `each`, it names the protein. */
export function closestSentence({ proteins }: Search, found: Found): string {
  const name = found.only === undefined ? '' : proteinName(proteins, found.only);
  return `The closest marker${name && ` to ${name}`} is ${closeness(found)}.`;
}

/** "Searching: 40% done." */
export const progressSentence = (search: Search, result: Result): string =>
  `Searching: ${Math.floor(100 * shareDone(search, result))}% done.`;
