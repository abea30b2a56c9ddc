import { phrase, type Phrase } from '../../language/phrase.js';
import { Findings } from './findings.js';
import { NAME_LENGTH, overviewOf, withoutPlace } from './overview.js';
import { type Found, isFound, isPlace, type SearchResult, type Search } from './search.js';
import { Sentences, withMore } from './sentences.js';
import { Shortlist } from './shortlist.js';
import type { ChanceWarning, Family, MatchSummary, PlaceCounts, Shown } from './summary.js';
import { FEW, isLarge } from './totals.js';
import { Tracks } from './tracks.js';

const FAMILY_NAMES = 3;
const CHANCE_EXAMPLES = 5;

/** Watches the results of a search go by, and keeps what its summary needs. */
export class MatchTally {
  readonly #search: Search;
  readonly #sentences: Sentences;
  readonly #first: SearchResult[] = [];
  readonly #tracks: Tracks;
  readonly #findings: Findings;
  /** Whether a match that is no hit is left out of the picture and of the warning on chance. */
  readonly #onlyHits: boolean;
  readonly #families = new Map<number, Family>();
  /** How many matches each marker has. */
  readonly #counts: Uint32Array;
  readonly #byChance = new Shortlist<Found>(CHANCE_EXAMPLES);
  #byChanceCount = 0;
  #latestByChance: Found | undefined;
  #tryGaps = false;
  #rows = 0;
  #closest: Found | undefined;

  /** With `showsAll`, every match is shown however large the search is, as in a terminal. */
  constructor(search: Search, { showsAll = false } = {}) {
    this.#search = search;
    this.#onlyHits = !showsAll && isLarge(search);
    // Where hits go by their letters, a number alone would not say which marker is meant.
    this.#sentences = new Sentences(search, NAME_LENGTH, this.#onlyHits);
    this.#tracks = new Tracks(search, this.#onlyHits && search.markers.length > FEW);
    this.#counts = new Uint32Array(search.markers.length);
    this.#findings = new Findings(search);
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
    if (this.#rows++ < FEW) this.#first.push(result);
    if (!isFound(result)) return;
    const earlier = this.#counts[result.number - 1] ?? 0;
    this.#counts[result.number - 1] = earlier + 1;
    if (result.match.length === 0) return;
    const [isHit, byChance] = [this.#findings.isHit(result), search.isByChance(result)];
    if (isHit) this.#findings.add(result);
    if (result.closest) this.#addToFamily(result);
    if (!byChance && search.isCloser(result, this.#closest)) this.#closest = result;
    if (!isHit && this.#onlyHits) return;
    // With `each`, families come first, then other real hits. Otherwise the markers take turns.
    const rank = !search.options.each ? earlier : result.closest ? 0 : 1 + Number(byChance);
    this.#tracks.add(result, this.#onlyHits ? 2 * result.match.errors + Math.sign(rank) : rank);
    if (byChance) this.#addByChance(result, rank);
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
      ...(isLarge(this.#search) || this.#rows > FEW
        ? { shown: [], totals: this.#findings.totals(), hits: this.#findings.hits() }
        : { shown: this.#first.map((result) => this.#show(result)), totals: undefined, hits: [] }),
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

  #show(result: SearchResult): Shown {
    const sentence = this.#sentences.result(result);
    if (!isPlace(result)) return { sentence };
    const isPattern = Boolean(this.#search.marker(result.number).pattern);
    const range = this.#sentences.range(result.match);
    return { sentence, detail: { range, alignment: this.#search.align(result), isPattern } };
  }
}
