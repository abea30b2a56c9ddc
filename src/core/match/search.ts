import { type Marker, shortest } from './marker.js';
import { type Match, Matcher } from './matcher.js';
import { PieceIndex } from './piece-index.js';
import { lengthOf, type Proteins } from './proteins.js';
import type { KernelFactory } from './scanner.js';

/** The index pays for its making at about this many markers. */
const MARKERS_WORTH_AN_INDEX = 40;
/** The index takes four bytes a residue, so this keeps it to 128 MiB. */
const MOST_RESIDUES_INDEXED = 2 ** 25;

/** How to search. */
export interface SearchOptions {
  /** List every place with at most this many errors, not only the best. */
  readonly maxErrors: number | undefined;
  /** Search every protein on its own. */
  readonly each: boolean;
}

/** What to look for, where and how. */
export interface Search extends SearchOptions {
  readonly proteins: Proteins;
  readonly markers: readonly Marker[];
}

/** Why a marker has no match: it is too long, its anchors are too far apart, or it has too many errors. */
export type Miss = 'long' | 'anchored' | 'errors';

/** One row of the answer. */
export interface Result {
  readonly marker: Marker;
  /** The marker's number, from 1. */
  readonly number: number;
  /** With `each`, the protein that was searched. */
  readonly only: number | undefined;
  readonly match: Match | Miss;
  /** With `each`, whether this is its protein's closest match. */
  readonly closest: boolean;
}

/** A result that has a match. */
export type Found = Result & { readonly match: Match };

/** Whether a result has a match. */
export const isFound = (result: Result): result is Found => typeof result.match !== 'string';

/** Whether a match has a lower share of errors than another, or the same and is longer. Never an empty one. */
export function isCloser(match: Match, than: Match | undefined): boolean {
  if (match.length === 0 || !than) return match.length > 0;
  const difference = match.errors * than.length - than.errors * match.length;
  return difference < 0 || (difference === 0 && match.length > than.length);
}

function whyNot(marker: Marker, room: number, { maxErrors }: Search): Miss {
  if (shortest(marker) > room) return 'long';
  return maxErrors === undefined ? 'anchored' : 'errors';
}

/** The number of one protein's closest marker, and its best match. */
function closestOf(bests: readonly (Match | undefined)[], limit = Infinity): [number, Match | undefined] {
  let closest: [number, Match | undefined] = [0, undefined];
  bests.forEach((best, index) => {
    if (best && best.errors <= limit && isCloser(best, closest[1])) closest = [index + 1, best];
  });
  return closest;
}

/** The results in all proteins together, or `only` in one. No protein searched is longer than `room`. */
function* resultsIn(search: Search, matcher: Matcher, room: number, only?: number): Generator<Result> {
  const { markers, maxErrors } = search;
  const bests = only === undefined ? [] : markers.map((marker) => matcher.best(marker, only));
  const [closestNumber, closestMatch] = closestOf(bests, maxErrors);

  function matchesOf(marker: Marker, index: number): Iterable<Match> {
    if (shortest(marker) > room) return [];
    if (maxErrors !== undefined) return matcher.within(marker, maxErrors, only);
    const best = bests[index] ?? matcher.best(marker, only);
    return best ? [best] : [];
  }

  for (const [index, marker] of markers.entries()) {
    const number = index + 1;
    let found = false;
    for (const match of matchesOf(marker, index)) {
      found = true;
      const closest = number === closestNumber && match.position === closestMatch?.position;
      yield { marker, number, only, match, closest };
    }
    if (!found) yield { marker, number, only, match: whyNot(marker, room, search), closest: false };
  }
}

/** Every result as it is found: by marker and then by place, and with `each` by protein first. */
export function* results(search: Search, kernel: KernelFactory): Generator<Result> {
  const { proteins, markers, each } = search;
  const indexed =
    !each && markers.length >= MARKERS_WORTH_AN_INDEX && proteins.residues.length <= MOST_RESIDUES_INDEXED;
  const matcher = new Matcher(proteins, kernel, indexed ? new PieceIndex(proteins.residues) : undefined);
  const lengths = proteins.names.map((_, protein) => lengthOf(proteins, protein));
  if (each) {
    for (const [protein, length] of lengths.entries()) yield* resultsIn(search, matcher, length, protein);
  } else {
    const room = lengths.reduce((most, length) => Math.max(most, length), 0);
    yield* resultsIn(search, matcher, room);
  }
}

/** The share of a search that is done when a result appears, from 0 to 1. */
export const shareDone = ({ proteins, markers }: Search, { number, only }: Result): number =>
  only === undefined ? (number - 1) / markers.length : only / proteins.names.length;
