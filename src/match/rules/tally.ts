import { phrase, type Phrase } from '../../language/phrase.js';
import { Findings } from './findings.js';
import { descriptionOf, NAME_LENGTH, overviewOf, withoutPlace } from './overview.js';
import { proteinCount } from './proteins.js';
import { type Found, isFound, isPlace, type SearchResult, type Search } from './search.js';
import { Sentences, withMore } from './sentences.js';
import { Shortlist } from './shortlist.js';
import type { ChanceWarning, Family, MatchSummary, PlaceCounts, Shown } from './summary.js';
import { Tracks } from './tracks.js';

/** Up to so many results are all shown. */
const FEW = 10;
/** When the results need their file anyway, this many show what they look like. */
const SAMPLE = 6;
const FAMILY_NAMES = 3;
const CHANCE_EXAMPLES = 5;

/** Watches the results of a search go by, and keeps what its summary needs. */
export class MatchTally {
  readonly #search: Search;
  readonly #sentences: Sentences;
  readonly #shown = new Shortlist<[row: number, result: SearchResult]>(FEW);
  readonly #tracks: Tracks;
  readonly #findings: Findings | undefined;
  readonly #families = new Map<number, Family>();
  /** How many matches each marker has. */
  readonly #counts: Uint32Array;
  readonly #byChance = new Shortlist<Found>(CHANCE_EXAMPLES);
  #byChanceCount = 0;
  #latestByChance: Found | undefined;
  #tryGaps = false;
  #rows = 0;
  #closest: Found | undefined;

  constructor(search: Search) {
    this.#search = search;
    this.#sentences = new Sentences(search, NAME_LENGTH);
    this.#tracks = new Tracks(search);
    this.#counts = new Uint32Array(search.markers.length);
    const isLarge = proteinCount(search.proteins) > 1 || search.markers.length > FEW;
    this.#findings = isLarge && !search.options.each ? new Findings(search) : undefined;
  }

  /** Names the closest marker so far, or says that none suggests a family. */
  get verdict(): Phrase {
    return new Sentences(this.#search).verdict(this.#closest);
  }

  /** That some of the matches so far are no better than chance, if any is. */
  get chance(): ChanceWarning | undefined {
    const count = this.#byChanceCount;
    if (count === 0) return undefined;
    const examples = withMore(
      this.#byChance.items.map((found) => this.#sentences.byChance(found)),
      count,
    );
    return { sentence: phrase('match-no-better-than-chance', { count, examples }), tryGaps: this.#tryGaps };
  }

  add(result: SearchResult): void {
    const search = this.#search;
    const earlier = this.#counts[result.number - 1] ?? 0;
    const byChance = isPlace(result) && search.isByChance(result);
    // With `each`, families come first, then other real hits, and misses last. Otherwise the markers take turns.
    const rank = !search.options.each
      ? earlier
      : result.closest
        ? 0
        : isPlace(result)
          ? 1 + Number(byChance)
          : 3;
    this.#shown.add(rank, [this.#rows++, result]);
    this.#findings?.add(result);
    if (!isFound(result)) return;
    this.#counts[result.number - 1] = earlier + 1;
    if (result.match.length === 0) return;
    this.#tracks.add(result, rank);
    if (byChance) this.#addByChance(result, rank);
    else if (search.isCloser(result, this.#closest)) this.#closest = result;
    if (result.closest) this.#addToFamily(result);
  }

  summary(): MatchSummary {
    const overview = overviewOf(this.#search);
    const families = [...this.#families.values()].sort((one, other) => other.total - one.total);
    return {
      kind: 'matches',
      ...overview,
      ...this.#tracks.finish(),
      rows: this.#rows,
      matches: this.#counts.reduce((sum, count) => sum + count, 0),
      totals: this.#findings?.totals(),
      retries: [],
      shown: this.#show(this.#findings?.hits() ?? this.#sample()),
      counts: this.#placeCounts(),
      closest: this.#closest && this.#sentences.closeness(this.#closest),
      families: families.slice(0, FEW),
      familyCount: families.length,
      withoutFamily: families.reduce((left, { total }) => left - total, overview.proteins),
      chance: this.chance,
    };
  }

  #addByChance(found: Found, rank: number): void {
    const { number, only, match } = found;
    const latest = this.#latestByChance;
    if (latest?.number !== number || latest.only !== only) this.#byChance.add(rank, found);
    this.#latestByChance = found;
    this.#byChanceCount++;
    this.#tryGaps ||= !this.#search.options.gaps && match.errors > 0 && !this.#search.marker(number).pattern;
  }

  #addToFamily({ number, match }: Found): void {
    const family = this.#families.get(number) ?? {
      marker: this.#sentences.title(number),
      proteins: [],
      total: 0,
    };
    this.#families.set(number, family);
    if (family.total++ < FAMILY_NAMES) family.proteins.push(this.#sentences.name(match.protein));
  }

  #placeCounts(): PlaceCounts {
    const most = new Shortlist<[index: number, count: number]>(FEW);
    for (const [index, count] of this.#counts.entries()) if (count > 0) most.add(-count, [index, count]);
    return {
      most: most.items.map(([index, count]) => ({ marker: this.#sentences.title(index + 1), count })),
      withPlace: this.#counts.filter(Boolean).length,
      without: withoutPlace(this.#search, this.#counts),
    };
  }

  #sample(): SearchResult[] {
    const chosen = this.#shown.items.slice(0, this.#rows > FEW ? SAMPLE : FEW);
    if (!this.#search.options.each) chosen.sort(([one], [other]) => one - other);
    return chosen.map(([, result]) => result);
  }

  #show(chosen: readonly SearchResult[]): Shown[] {
    const search = this.#search;
    const described = new Set(proteinCount(search.proteins) > 1 ? [] : [0]);
    return chosen.map((result) => {
      const sentence = this.#sentences.result(result);
      if (!isPlace(result)) return { sentence, description: '' };
      const { number, match } = result;
      const description = described.has(match.protein) ? '' : descriptionOf(search.proteins, match.protein);
      described.add(match.protein);
      const isPattern = Boolean(search.marker(number).pattern);
      // The alignment of an exact hit would only say its marker twice.
      if (this.#findings && match.errors === 0 && !isPattern) return { sentence, description };
      return {
        sentence,
        description,
        detail: { range: this.#sentences.range(match), alignment: search.align(result), isPattern },
      };
    });
  }
}
