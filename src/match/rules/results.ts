import type { Hit } from './finders/finder.js';
import { oneForEachStretch } from './finders/stretches.js';
import type { Matcher, OnProgress } from './matcher.js';
import type { Part } from './parts.js';
import { lengthOf, longestProtein, proteinAt, type Proteins, startOf } from './proteins.js';
import type { Found, Match, Miss, SearchResult, Search } from './search.js';

function matchOf(proteins: Proteins, { offset, length, errors, gaps, strand }: Hit, only?: number): Match {
  const protein = only ?? proteinAt(proteins, offset);
  return { protein, position: offset - startOf(proteins, protein), length, errors, gaps, strand };
}

function whyNot(search: Search, number: number, room: number): Miss {
  if (search.finder(number).shortest > room) return 'long';
  return search.options.maxErrors === undefined ? 'anchored' : 'errors';
}

/** One protein's closest marker, from each marker's best hit in it. */
function closestOf(search: Search, bests: readonly (Hit | undefined)[], only: number): Found | undefined {
  let closest: Found | undefined;
  bests.forEach((best, index) => {
    const found = best && {
      number: index + 1,
      only,
      match: matchOf(search.proteins, best, only),
      closest: true,
    };
    if (found && search.isCloser(found, closest)) closest = found;
  });
  return closest;
}

/** The results of a run of markers in all the proteins together, or `only` in one. */
function* resultsIn(
  search: Search,
  matcher: Matcher,
  { from, to }: Part,
  only: number | undefined,
  onProgress?: OnProgress,
): Generator<SearchResult, void> {
  const { proteins, options } = search;
  const { maxErrors } = options;
  const finders = search.finders.slice(from, to);
  const room = only === undefined ? longestProtein(proteins) : lengthOf(proteins, only);
  const scope = { only, onProgress };
  const needsBests = maxErrors === undefined || only !== undefined;
  const bests = needsBests ? matcher.best(finders, maxErrors ?? Infinity, scope) : [];
  const closest = only === undefined ? undefined : closestOf(search, bests, only);
  const lists =
    maxErrors === undefined
      ? bests.map((best) => (best ? [best] : []))
      : matcher.within(finders, maxErrors, scope);

  let number = from;
  for (const hits of lists) {
    number++;
    let found = false;
    for (const hit of options.gaps ? oneForEachStretch(hits) : hits) {
      found = true;
      const match = matchOf(proteins, hit, only);
      const isClosest =
        number === closest?.number &&
        match.position === closest.match.position &&
        match.strand === closest.match.strand;
      yield { number, only, match, closest: isClosest };
    }
    if (!found) yield { number, only, match: whyNot(search, number, room), closest: false };
  }
}

/** The results of a part of a search: by marker and then by place, and with `each` by protein first. */
export function* results(
  search: Search,
  matcher: Matcher,
  part: Part,
  onProgress?: OnProgress,
): Generator<SearchResult, void> {
  if (!search.options.each) return yield* resultsIn(search, matcher, part, undefined, onProgress);
  const markers = { from: 0, to: search.markers.length };
  for (let protein = part.from; protein < part.to; protein++) {
    onProgress?.((protein - part.from) / (part.to - part.from));
    yield* resultsIn(search, matcher, markers, protein);
  }
}
