import { type Alignment, underElements } from '../alignment.js';
import type { Background } from '../background.js';
import type { Block } from '../block.js';
import { type Comparison, has, isEvidence, takenBy } from '../comparison.js';
import type { Element, Pattern } from '../pattern.js';
import { chanceOfSteps } from '../probability.js';
import { EDGE, endOf, proteinAt } from '../proteins.js';
import type { Finder, Fit, Hit } from './finder.js';
import { RepeatTable } from './repeats.js';

const CODES = 32;
/** As a cost, it rules a start out. */
const NEVER = 255;

/** An element as the kernel takes it: what each code costs, and how often it repeats. */
interface Steps {
  readonly costs: Uint8Array;
  readonly least: number;
  readonly most: number;
}

/** An anchor is a step that only a protein's edge can take. */
const ANCHOR: Steps = { costs: new Uint8Array(CODES).fill(NEVER).fill(0, EDGE, EDGE + 1), least: 1, most: 1 };

function stepsOf({ allowed, least, most }: Element, takesEdge: boolean): Steps {
  const costs = new Uint8Array(CODES).map((_, code) => Number(!has(allowed, code)));
  costs[EDGE] = takesEdge ? 0 : NEVER;
  return { costs, least, most };
}

/** Finds a pattern: an error is a residue that it does not allow. At each start it takes the fewest errors, then residues. */
export class PatternFinder implements Finder {
  readonly shortest: number;
  readonly reach: number;
  readonly letters: number;
  readonly indexedErrors = -1;
  readonly #pattern: Pattern;
  readonly #comparison: Comparison;
  /** Each with all that it takes under the comparison. */
  readonly #elements: readonly Element[];
  /** Last to first. They are made when first needed, as a search may have 100,000 patterns to refuse. */
  #steps: readonly Steps[] | undefined;

  constructor(pattern: Pattern, comparison: Comparison) {
    this.#pattern = pattern;
    this.#comparison = comparison;
    this.#elements = pattern.elements.map((one) => ({ ...one, allowed: takenBy(one.allowed, comparison) }));
    this.shortest = pattern.shortest;
    this.reach = pattern.longest;
    this.letters = this.#elements.reduce(
      (sum, { allowed, least }) => sum + (isEvidence(allowed) ? least : 0),
      0,
    );
  }

  within(block: Block, limit: number): Hit[] {
    const hits: Hit[] = [];
    this.#scan(block, limit, (offset, errors) => {
      hits.push(this.#hit(block, offset, errors));
      return limit;
    });
    return hits;
  }

  best(block: Block, limit: number): Hit | undefined {
    let best: [offset: number, errors: number] | undefined;
    this.#scan(block, limit, (offset, errors) => {
      best = [offset, errors];
      return errors - 1;
    });
    return best && this.#hit(block, ...best);
  }

  align(residues: Uint8Array, { errors }: Fit): Alignment {
    const { elements } = this.#pattern;
    const table = new RepeatTable(this.#elements, residues);
    // If all the elements do not explain the match, the protein's end stood in for the last.
    const used = elements.length - Number(table.errors(elements.length, residues.length) !== errors);
    const repeats = table.repeats(used, residues.length);
    const sets = repeats.flatMap((times, index) => Array<number>(times).fill(elements[index]?.allowed ?? 0));
    return underElements(residues, sets, this.#comparison);
  }

  expected(background: Background, errors: number): number {
    const { atStart, atEnd, orEnd, shortest, longest } = this.#pattern;
    const elements = this.#elements;
    const chance = chanceOfSteps(elements, background, errors);
    const proteins = background.proteins(shortest, atStart && atEnd ? longest : Infinity);
    if (atStart || atEnd) return proteins * chance;
    const atEnds = orEnd ? proteins * chanceOfSteps(elements.slice(0, -1), background, errors) : 0;
    return background.starts(shortest + Number(orEnd)) * chance + atEnds;
  }

  /** Gives `found` each offset in turn that is within the limit, and takes the next limit from it. */
  #scan(block: Block, limit: number, found: (offset: number, errors: number) => number): void {
    const { kernel, window, extent } = block;
    const { longest } = this.#pattern;
    for (let from = extent.from; from < extent.to && limit >= 0; from += window) {
      const count = Math.min(window, extent.to - from);
      this.#score(block, from - extent.from, count);
      for (let index = 0; limit >= 0; index++) {
        index = kernel.nextScore(index, count, Math.min(limit, longest));
        if (index < 0) break;
        limit = found(from + index, kernel.scoreAt(index));
      }
    }
  }

  /** Has the kernel work out the fewest errors at `count` starts. */
  #score({ kernel, costs }: Block, start: number, count: number): void {
    const { atStart, atEnd, orEnd, longest } = this.#pattern;
    this.#steps ??= [
      ...(atEnd ? [ANCHOR] : []),
      ...this.#elements.toReversed().map((element, index) => stepsOf(element, orEnd && index === 0)),
      ...(atStart ? [ANCHOR] : []),
    ];
    let left = longest + Number(atStart) + Number(atEnd);
    kernel.clearScores(count + left);
    for (const steps of this.#steps) {
      costs.set(steps.costs);
      for (let times = steps.most; times > 0; times--) {
        // The anchor takes the edge, which is one before the match.
        kernel.prependStep(start - Number(atStart), count + --left, times > steps.least);
      }
    }
  }

  /** The scan gives a hit's errors, but not its length. */
  #hit({ proteins }: Block, offset: number, errors: number): Hit {
    const { shortest, longest, atEnd } = this.#pattern;
    if (shortest === longest) return { offset, length: shortest, errors };
    const room = Math.min(endOf(proteins, proteinAt(proteins, offset)) - offset, longest);
    if (atEnd) return { offset, length: room, errors };
    const table = new RepeatTable(this.#elements, proteins.residues.subarray(offset, offset + room));
    let length = shortest;
    while (length < room && table.errors(this.#elements.length, length) !== errors) length++;
    return { offset, length, errors };
  }
}
