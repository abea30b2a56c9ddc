import type { Alignment } from '../alignment.js';
import type { Background } from '../background.js';
import type { Block } from '../block.js';
import { chanceOfLetters } from '../probability.js';
import { better, type Finder, type Hit } from './finder.js';
import type { Letters } from './letters.js';

/** Finds plain letters with no gaps: an error is a letter that differs. */
export class MismatchFinder implements Finder {
  readonly shortest: number;
  readonly reach: number;
  readonly indexedErrors: number;
  readonly #marker: Letters;

  constructor(marker: Letters) {
    this.#marker = marker;
    this.shortest = this.reach = marker.codes.length;
    this.indexedErrors = marker.indexedErrors(0);
  }

  get letters(): number {
    return this.#marker.evidence;
  }

  within(block: Block, limit: number): Hit[] {
    const { codes } = this.#marker;
    const most = Math.min(limit, codes.length);
    block.setMarker(codes);
    const count =
      block.lookUp(codes.length, most, false) ?? block.scanner().scanMismatches(codes.length, most);
    return this.#hits(block, count);
  }

  best(block: Block, limit: number): Hit | undefined {
    const { codes } = this.#marker;
    const most = Math.min(limit, codes.length);
    block.setMarker(codes);
    const count = block.lookUp(codes.length, most, false);
    if (count !== undefined) return this.#hits(block, count).reduce(better, undefined);
    const start = block.scanner().bestMismatches(codes.length, most);
    return start < 0 ? undefined : this.#hitAt(block, start);
  }

  align(residues: Uint8Array): Alignment {
    return this.#marker.under(residues);
  }

  expected(background: Background, errors: number): number {
    return background.starts(this.shortest) * chanceOfLetters(this.#marker.shares(background), errors);
  }

  #hits(block: Block, count: number): Hit[] {
    return count === 0 ? [] : Array.from(block.found(count), (start) => this.#hitAt(block, start));
  }

  #hitAt({ kernel, extent }: Block, start: number): Hit {
    const { length } = this.#marker.codes;
    return { offset: extent.from + start, length, errors: kernel.mismatchesAt(start, length, length) };
  }
}
