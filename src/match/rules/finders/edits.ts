import type { Alignment } from '../alignment.js';
import type { Background } from '../background.js';
import type { Block } from '../block.js';
import { chanceOfEdits } from '../probability.js';
import { better, type Finder, type Fit, type Hit } from './finder.js';
import type { Letters } from './letters.js';
import { traceEdits } from './trace.js';

/**
 * Finds plain letters with gaps: an error is a substitution, an insertion or a deletion, and the whole marker is used.
 * At each start it takes the fewest errors, then the fewest gaps, then the fewest residues.
 */
export class EditFinder implements Finder {
  readonly shortest = 1;
  readonly reach: number;
  readonly indexedErrors: number;
  readonly #marker: Letters;

  constructor(marker: Letters) {
    this.#marker = marker;
    this.reach = 2 * marker.codes.length;
    // Aligning a start costs far more than counting its mismatches, so pieces must be rarer.
    this.indexedErrors = marker.indexedErrors(1);
  }

  get letters(): number {
    return this.#marker.evidence;
  }

  within(block: Block, limit: number): Hit[] {
    const { codes } = this.#marker;
    const most = Math.min(limit, codes.length);
    block.setMarker(codes);
    const count =
      block.lookUp(codes.length, most, true) ?? block.scanner().scanEdits(codes.length, most, false);
    return count === 0 ? [] : this.#hits(block, block.found(count), most);
  }

  best(block: Block, limit: number): Hit | undefined {
    const { codes } = this.#marker;
    const { length } = codes;
    const most = Math.min(limit, length);
    block.setMarker(codes);
    const count = block.lookUp(length, most, true);
    if (count !== undefined) return this.#hits(block, block.found(count), most).reduce(better, undefined);
    const ties = block.found(block.scanner().scanEdits(length, most, true));
    const errors = block.kernel.fewestEdits();
    // A tie with no gaps wins, and saves aligning what may be every start of the block.
    const start = ties.find((tie) => block.kernel.mismatchesAt(tie, length, errors) === errors);
    if (start !== undefined) return { offset: block.extent.from + start, length, errors, gaps: 0 };
    return this.#hits(block, ties, errors).reduce(better, undefined);
  }

  align(residues: Uint8Array, { gaps }: Fit): Alignment {
    return gaps ? traceEdits(this.#marker, residues, gaps) : this.#marker.under(residues);
  }

  expected(background: Background, errors: number): number {
    const shares = this.#marker.shares(background);
    return background.starts(Math.max(shares.length - errors, 1)) * chanceOfEdits(shares, errors);
  }

  #hits({ kernel, aligned, extent }: Block, starts: Int32Array, limit: number): Hit[] {
    const { length } = this.#marker.codes;
    kernel.alignFound(starts.length, length, limit);
    const hits: Hit[] = [];
    starts.forEach((start, index) => {
      const errors = aligned[4 * index + 2] ?? Infinity;
      if (errors > limit) return;
      const [deletions = 0, gaps = 0] = [aligned[4 * index], aligned[4 * index + 1]];
      hits.push({ offset: extent.from + start, length: length + 2 * deletions - gaps, errors, gaps });
    });
    return hits;
  }
}
