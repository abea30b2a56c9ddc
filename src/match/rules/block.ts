import type { Comparison } from './comparison.js';
import type { Kernel } from './kernel.js';
import type { Proteins } from './proteins.js';

/** What a block is to hold. All three of `from`, `to` and `end` are offsets. */
export interface Extent {
  /** Matches start from here, and before `to`. */
  readonly from: number;
  readonly to: number;
  /** Where the last protein that is searched ends. */
  readonly end: number;
  /** The most residues that any match can cover. */
  readonly reach: number;
  /** Whether there are so many markers that an index pays. */
  readonly indexed: boolean;
  /** Whether this is the first block of its search. */
  readonly first: boolean;
}

/**
 * The part of the proteins that is in the kernel's memory. Searching a block at a time keeps time linear and memory
 * level. Its planes and its index are made when a finder first needs them. A "start" is an offset less `from`.
 */
export class Block {
  readonly proteins: Proteins;
  readonly kernel: Kernel;
  /** The most starts that a block can have, and that a pattern can be scored at in one go. */
  readonly capacity: number;
  readonly window: number;
  /** Deletions, gaps, errors and a spare number, for each start that `alignFound` was given. */
  readonly aligned: Uint16Array;
  /** What each code costs at the step that `prependStep` takes next. */
  readonly costs: Uint8Array;
  readonly #key: Comparison['key'];
  readonly #text: Uint8Array;
  readonly #marker: Uint8Array;
  readonly #found: Int32Array;
  #extent: Extent = { from: 0, to: 0, end: 0, reach: 0, indexed: false, first: true };
  #hasPlanes = false;
  #hasIndex = false;

  constructor(proteins: Proteins, { accepts, key }: Comparison, kernel: Kernel) {
    const { buffer } = kernel.memory;
    this.proteins = proteins;
    this.kernel = kernel;
    this.capacity = kernel.BLOCK_SIZE.value;
    this.window = kernel.WINDOW.value;
    this.aligned = new Uint16Array(buffer, kernel.ALIGNED.value);
    this.costs = new Uint8Array(buffer, kernel.COSTS.value);
    this.#key = key;
    this.#text = new Uint8Array(buffer, kernel.TEXT.value - 1);
    this.#marker = new Uint8Array(buffer, kernel.MARKER.value);
    this.#found = new Int32Array(buffer, kernel.FOUND.value);
    new Uint32Array(buffer, kernel.ACCEPTS.value).set(accepts);
    new Uint8Array(buffer, kernel.KEY_DIGITS.value).set(key.digits);
  }

  get extent(): Extent {
    return this.#extent;
  }

  /** Takes in another part of the proteins, with the residue or edge on either side that an anchor looks at. */
  load(extent: Extent): void {
    const { from, to, end, reach } = (this.#extent = extent);
    const last = Math.min(to + reach, end);
    this.#text.set(this.proteins.residues.subarray(from - 1, last + 1));
    this.kernel.setBlock(to - from, last + 1 - from);
    this.#hasPlanes = this.#hasIndex = false;
  }

  /** Gives the kernel a marker's letters, until the next call. */
  setMarker(codes: Uint8Array): void {
    this.#marker.set(codes);
  }

  /** The kernel, ready to scan. */
  scanner(): Kernel {
    if (!this.#hasPlanes) this.kernel.buildPlanes(this.#extent.reach);
    this.#hasPlanes = true;
    return this.kernel;
  }

  /** Asks the index where the marker may lie. Gives how many starts it found, or undefined if it is no help. */
  lookUp(length: number, limit: number, gaps: boolean): number | undefined {
    const { letters, bits } = this.#key;
    // A piece that is over one letter short of a key occurs too often.
    if (!this.#extent.indexed || length < (letters - 1) * (limit + 1)) return undefined;
    if (!this.#hasIndex) this.kernel.buildIndex(letters, bits);
    this.#hasIndex = true;
    const count = this.kernel.lookUp(length, limit, gaps);
    return count < 0 ? undefined : count;
  }

  /** Puts the `count` starts that the kernel has found in order, each once. They last until it is next called. */
  found(count: number): Int32Array {
    const starts = this.#found.subarray(0, count).sort();
    let kept = 0;
    for (const start of starts) if (start !== starts[kept - 1]) starts[kept++] = start;
    return starts.subarray(0, kept);
  }
}
