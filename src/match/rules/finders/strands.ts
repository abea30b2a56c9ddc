import type { Alignment } from '../alignment.js';
import type { Background } from '../background.js';
import type { Block } from '../block.js';
import { better, type Finder, type Fit, type Hit, type Strand } from './finder.js';

const on = (strand: Strand, hit: Hit): Hit => ({ ...hit, strand });

/** Finds a marker on both strands, by looking for its reverse complement on the given one too. */
export class BothStrands implements Finder {
  readonly shortest: number;
  readonly reach: number;
  readonly letters: number;
  readonly indexedErrors: number;
  readonly #forward: Finder;
  readonly #reverse: Finder;

  constructor(forward: Finder, reverse: Finder) {
    this.#forward = forward;
    this.#reverse = reverse;
    this.shortest = forward.shortest;
    this.reach = forward.reach;
    this.letters = forward.letters;
    this.indexedErrors = forward.indexedErrors;
  }

  within(block: Block, limit: number): Hit[] {
    return [
      ...this.#forward.within(block, limit).map((hit) => on('+', hit)),
      ...this.#reverse.within(block, limit).map((hit) => on('-', hit)),
    ].sort((one, other) => one.offset - other.offset);
  }

  best(block: Block, limit: number): Hit | undefined {
    const forward = this.#forward.best(block, limit);
    const reverse = this.#reverse.best(block, forward?.errors ?? limit);
    return better(forward && on('+', forward), reverse && on('-', reverse));
  }

  align(residues: Uint8Array, fit: Fit): Alignment {
    return this.#forward.align(residues, fit);
  }

  expected(background: Background, errors: number): number {
    return this.#forward.expected(background, errors) + this.#reverse.expected(background, errors);
  }
}
