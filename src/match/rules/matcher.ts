import { Block } from './block.js';
import type { Comparison } from './comparison.js';
import { better, type Finder, type Hit } from './finders/finder.js';
import type { Kernel } from './kernel.js';
import { endOf, proteinCount, type Proteins, startOf } from './proteins.js';

/** Settings that change the speed and the memory, and never an answer. */
export interface Tuning {
  readonly blockSize: number;
  /** The index pays for its making from this many markers on, in a block of at least this many residues. */
  readonly markersForIndex: number;
  readonly residuesForIndex: number;
  /** The most hits that wait in memory for the markers before theirs. */
  readonly heldHits: number;
}

const TUNING: Tuning = {
  blockSize: Infinity,
  markersForIndex: 100,
  residuesForIndex: 20_000,
  heldHits: 500_000,
};

/** Of the markers with no close match, about this share come near enough for the index to spare them a scan. */
const STILL_HELPED = 1 / 20;

/** Told, often, what share of some work is done. */
export type OnProgress = (share: number) => void;

/** Where to search: in all the proteins, or `only` in one. */
export interface Scope {
  readonly only?: number | undefined;
  readonly onProgress?: OnProgress | undefined;
}

/** A marker's hits so far. */
interface Held {
  readonly finder: Finder;
  readonly hits: Hit[][];
  count: number;
}

/** Runs finders over proteins. It goes a block at a time, and tries every marker in a block before the next. */
export class Matcher {
  readonly #block: Block;
  readonly #tuning: Tuning;

  constructor(proteins: Proteins, comparison: Comparison, kernel: Kernel, tuning: Partial<Tuning> = {}) {
    this.#block = new Block(proteins, comparison, kernel);
    this.#tuning = { ...TUNING, ...tuning };
  }

  /** Each finder's best hit with at most `limit` errors, if it has one. */
  best(finders: readonly Finder[], limit: number, { only, onProgress }: Scope = {}): (Hit | undefined)[] {
    const bests = finders.map((): Hit | undefined => undefined);
    const improve = (
      indexes: readonly number[],
      limitOf: (finder: Finder) => number,
      indexed: boolean,
      report?: OnProgress,
    ): void => {
      const chosen = indexes.flatMap((index) => finders[index] ?? []);
      for (const progress of this.#blocks(chosen, only, indexed)) {
        chosen.forEach((finder, at) => {
          const index = indexes[at] ?? 0;
          const best = bests[index];
          // A later hit wins a tie only by having fewer gaps.
          const most = best ? best.errors - Number(!best.gaps) : limitOf(finder);
          if (most >= 0) bests[index] = better(best, finder.best(this.#block, most));
          report?.(progress(at / chosen.length));
        });
      }
    };
    const all = [...finders.keys()];
    // Most markers have a close match, which the index finds in any block. Only the others need scans.
    if (this.#paysToIndex(all.length, only))
      improve(all, ({ indexedErrors }) => Math.min(indexedErrors, limit), true);
    const others = all.filter((index) => !bests[index]);
    improve(others, () => limit, this.#paysToIndex(others.length * STILL_HELPED, only), onProgress);
    return bests;
  }

  /** Each finder's hits with at most `limit` errors, in order. Take all of one finder's before asking for the next's. */
  *within(
    finders: readonly Finder[],
    limit: number,
    { only, onProgress }: Scope = {},
  ): Generator<Iterable<Hit>> {
    for (let done = 0; done < finders.length;) {
      const batch = finders.slice(done).map((finder): Held => ({ finder, hits: [], count: 0 }));
      const report: OnProgress = (share) => onProgress?.((done + share * batch.length) / finders.length);
      yield this.#searchBatch(batch, limit, only, report);
      for (const { hits } of batch.slice(1)) yield hits.flat();
      done += batch.length;
    }
  }

  /**
   * Gives the first marker's hits as they are found, and holds those of the others. When too many are held, the last
   * markers are dropped from the batch, to be searched for again in the next.
   */
  *#searchBatch(batch: Held[], limit: number, only: number | undefined, report: OnProgress): Generator<Hit> {
    let count = 0;
    const finders = batch.map(({ finder }) => finder);
    for (const progress of this.#blocks(finders, only, this.#paysToIndex(finders.length, only))) {
      for (const [at, held] of batch.entries()) {
        const hits = held.finder.within(this.#block, limit);
        report(progress(at / batch.length));
        if (at === 0) yield* hits;
        if (at === 0 || hits.length === 0) continue;
        held.hits.push(hits);
        held.count += hits.length;
        count += hits.length;
        while (count > this.#tuning.heldHits) count -= batch.pop()?.count ?? 0;
      }
    }
  }

  #range(only: number | undefined): [start: number, end: number] {
    const { proteins } = this.#block;
    return [startOf(proteins, only ?? 0), endOf(proteins, only ?? proteinCount(proteins) - 1)];
  }

  #paysToIndex(markers: number, only: number | undefined): boolean {
    const [start, end] = this.#range(only);
    return markers >= this.#tuning.markersForIndex && end - start >= this.#tuning.residuesForIndex;
  }

  /** Loads each block in turn, and gives a way to turn the share of it that is done into the share of them all. */
  *#blocks(
    finders: readonly Finder[],
    only: number | undefined,
    indexed: boolean,
  ): Generator<(share: number) => number> {
    if (finders.length === 0) return;
    const [start, end] = this.#range(only);
    const reach = finders.reduce((most, finder) => Math.max(most, finder.reach), 0);
    const count = Math.ceil((end - start) / Math.min(this.#tuning.blockSize, this.#block.capacity)) || 1;
    const boundary = (block: number): number => start + Math.floor(((end - start) * block) / count);
    for (let block = 0; block < count; block++) {
      this.#block.load({
        from: boundary(block),
        to: boundary(block + 1),
        end,
        reach,
        indexed,
        first: block === 0,
      });
      yield (share) => (block + share) / count;
    }
  }
}
