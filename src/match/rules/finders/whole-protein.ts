import { type Alignment, underElements } from '../alignment.js';
import type { Background } from '../background.js';
import type { Block } from '../block.js';
import { type Comparison, has, takenBy } from '../comparison.js';
import { chanceOfRun } from '../probability.js';
import { EDGE, endOf, proteinAt, proteinCount, startOf } from '../proteins.js';
import { better, type Finder, type Hit } from './finder.js';

/** Finds a pattern such as `<{C}*>`. A match is a whole protein, and an error is a residue that is not allowed. */
export class WholeProteinFinder implements Finder {
  readonly shortest = 1;
  readonly reach = 0;
  /** What a protein lacks is no sign of its family. */
  readonly letters = 0;
  readonly indexedErrors = -1;
  readonly #allowed: number;
  readonly #taken: number;
  readonly #comparison: Comparison;

  constructor(allowed: number, comparison: Comparison) {
    this.#allowed = allowed;
    this.#taken = takenBy(allowed, comparison);
    this.#comparison = comparison;
  }

  within({ proteins, extent: { from, to } }: Block, limit: number): Hit[] {
    const hits: Hit[] = [];
    for (let protein = proteinAt(proteins, from); protein < proteinCount(proteins); protein++) {
      const [offset, end] = [startOf(proteins, protein), endOf(proteins, protein)];
      if (offset >= to) break;
      if (offset < from || end === offset) continue;
      let errors = 0;
      for (let at = offset; at < end && errors <= limit; at++) {
        errors += Number(!has(this.#taken, proteins.residues[at] ?? EDGE));
      }
      if (errors <= limit) hits.push({ offset, length: end - offset, errors });
    }
    return hits;
  }

  best(block: Block, limit: number): Hit | undefined {
    return this.within(block, limit).reduce(better, undefined);
  }

  align(residues: Uint8Array): Alignment {
    return underElements(residues, Array<number>(residues.length).fill(this.#allowed), this.#comparison);
  }

  expected(background: Background, errors: number): number {
    const share = background.share(this.#taken);
    let expected = 0;
    for (const [length, count] of background.lengths) {
      if (length > 0) expected += count * chanceOfRun(length, share, errors);
    }
    return expected;
  }
}
