import type { Alignment } from '../alignment.js';
import type { Background } from '../background.js';
import { type Comparison, has, isEvidence } from '../comparison.js';
import { spell } from '../proteins.js';

/** With more errors than this, looking up all the pieces in every block costs more than it saves. */
const MOST_INDEXED_ERRORS = 3;

/** A marker of plain letters, and how they are compared. */
export class Letters {
  readonly codes: Uint8Array;
  readonly comparison: Comparison;
  #evidence: number | undefined;

  constructor(codes: Uint8Array, comparison: Comparison) {
    this.codes = codes;
    this.comparison = comparison;
  }

  /** The residues that one of the letters takes with no error. */
  setAt(index: number): number {
    return this.comparison.accepts[this.codes[index] ?? 0] ?? 0;
  }

  /** The chance that each letter takes a residue drawn at random. */
  shares(background: Background): number[] {
    // `Array.from` takes ten times as long, and with `each` this runs for every marker in every protein.
    const shares: number[] = [];
    for (let index = 0; index < this.codes.length; index++) shares.push(background.share(this.setAt(index)));
    return shares;
  }

  /** How many of the letters are evidence. */
  get evidence(): number {
    return (this.#evidence ??= this.codes.reduce(
      (sum, _, index) => sum + Number(isEvidence(this.setAt(index))),
      0,
    ));
  }

  /** The most errors that leave a piece whole, if a piece is `extra` letters longer than a key of the index. */
  indexedErrors(extra: number): number {
    const pieces = Math.floor(this.codes.length / (this.comparison.key.letters + extra));
    return Math.min(pieces - 1, MOST_INDEXED_ERRORS);
  }

  /** Letter under letter, with no gaps. */
  under(residues: Uint8Array): Alignment {
    const carets = Array.from(residues, (residue, index) => (has(this.setAt(index), residue) ? ' ' : '^'));
    return [spell(residues), spell(this.codes), carets.join('')];
  }
}
