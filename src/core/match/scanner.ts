import { MAX_MARKER_LETTERS } from './marker.js';
import { allows, type Pattern, stepsOf } from './pattern.js';
import { codeOf, EDGE } from './proteins.js';

/** The exports of src/kernel/scan.ts, which says what each does. */
export interface Kernel {
  errorsAt(place: number, marker: number, length: number, limit: number): number;
  nextPlace(from: number, to: number, marker: number, length: number, limit: number, spare: number): number;
  prependStep(from: number, count: number, scores: number, costs: number, optional: boolean): void;
  nextScore(from: number, to: number, scores: number, limit: number): number;
}

/** Starts a kernel on at least so many zeroed bytes. */
export type KernelFactory = (bytes: number) => { kernel: Kernel; memory: ArrayBuffer };

/** A place, and a marker's errors there. */
export interface Hit {
  readonly place: number;
  readonly errors: number;
}

/** Finds the first place from `from` and before `to` with at most `limit` errors. */
export type Scan = (from: number, to: number, limit: number) => Hit | undefined;

/** Room for the longest marker, and for the kernel to read a little past the end of anything. */
const MARKER_ROOM = MAX_MARKER_LETTERS + 120;
/** How many places a pattern is scored at in one go: few enough to stay in the processor's nearest cache. */
const WINDOW = 8192;
const CODES = 32;
/** As a letter it equals no residue, and as a cost it rules a place out. */
const NEVER = 255;

/** What each residue code costs at one step of a pattern. */
interface StepCosts {
  readonly costs: Uint8Array;
  readonly optional: boolean;
}

/** An anchor is a step that only a protein's edge can take. */
const ANCHOR: StepCosts = {
  costs: new Uint8Array(CODES).fill(NEVER).fill(0, EDGE, EDGE + 1),
  optional: false,
};

function costsOf(pattern: Pattern): StepCosts[] {
  const steps = stepsOf(pattern).map((step, index) => {
    const costs = new Uint8Array(CODES);
    for (let code = 0; code < CODES; code++) costs[code] = allows(step, code) ? 0 : 1;
    costs[EDGE] = pattern.orEnd && index === pattern.longest - 1 ? 0 : NEVER;
    return { costs, optional: step.optional };
  });
  return [...(pattern.atStart ? [ANCHOR] : []), ...steps, ...(pattern.atEnd ? [ANCHOR] : [])];
}

/** Runs the kernel over some residues, for one marker at a time: a new scan ends the one before. */
export class Scanner {
  readonly #kernel: Kernel;
  readonly #bytes: Uint8Array;
  readonly #scores: Uint16Array;
  /** The address of the marker's letters, or of one step's costs. */
  readonly #marker: number;
  #length = 0;

  constructor(residues: Uint8Array, start: KernelFactory) {
    this.#marker = Math.ceil((residues.length + MARKER_ROOM) / 64) * 64;
    const scores = this.#marker + MARKER_ROOM;
    const { kernel, memory } = start(scores + 2 * (WINDOW + MARKER_ROOM));
    this.#kernel = kernel;
    this.#bytes = new Uint8Array(memory);
    this.#scores = new Uint16Array(memory, scores);
    this.#bytes.set(residues);
  }

  /** Scans for one or more plain letters. A hit may run past its protein's end. */
  letters(letters: string): Scan {
    const length = (this.#length = letters.length);
    for (let at = 0; at < length; at++) this.#bytes[this.#marker + at] = codeOf(letters.charAt(at));
    this.#bytes.fill(NEVER, this.#marker + length, this.#marker + length + 32);
    const spare = this.#scores.byteOffset;
    return (from, to, limit) => {
      const place = this.#kernel.nextPlace(from, to, this.#marker, length, Math.min(limit, length), spare);
      return place < 0 ? undefined : { place, errors: this.errorsAt(place, length) };
    };
  }

  /** The errors of the latest letters at one place, or any number above `limit` if there are more. */
  errorsAt(place: number, limit: number): number {
    return this.#kernel.errorsAt(place, this.#marker, this.#length, limit);
  }

  /** Scans for a pattern, with `from` rising from call to call and `to` the same. */
  pattern(pattern: Pattern): Scan {
    const steps = costsOf(pattern);
    // The anchor takes the edge, which is one place before the match.
    const lead = Number(pattern.atStart);
    let start = 0;
    let end = 0;
    return (from, to, limit) => {
      const most = Math.min(limit, pattern.longest);
      for (let place = from; place < to; place = end) {
        if (place >= end) {
          [start, end] = [place, Math.min(place + WINDOW, to)];
          this.#score(steps, start - lead, end - start);
        }
        const index = this.#kernel.nextScore(place - start, end - start, this.#scores.byteOffset, most);
        if (index >= 0) return { place: start + index, errors: this.#scores[index] ?? 0 };
      }
      return undefined;
    };
  }

  /** Leaves in `#scores` the fewest errors at each of `count` places, working back from the last step. */
  #score(steps: readonly StepCosts[], from: number, count: number): void {
    this.#scores.fill(0, 0, count + steps.length);
    for (let index = steps.length - 1; index >= 0; index--) {
      const { costs, optional } = steps[index] ?? ANCHOR;
      this.#bytes.set(costs, this.#marker);
      this.#kernel.prependStep(from, count + index, this.#scores.byteOffset, this.#marker, optional);
    }
  }
}
