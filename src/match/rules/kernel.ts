/** An address or a size in the kernel. */
interface Constant {
  readonly value: number;
}

/** The exports of src/match/kernel, which says what each does. A function that finds nothing gives −1. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly ACCEPTS: Constant;
  readonly ALIGNED: Constant;
  readonly BLOCK_SIZE: Constant;
  readonly COSTS: Constant;
  readonly FOUND: Constant;
  readonly KEY_DIGITS: Constant;
  readonly MARKER: Constant;
  readonly TEXT: Constant;
  readonly WINDOW: Constant;

  setBlock(starts: number, residues: number): void;
  buildPlanes(reach: number): void;
  buildIndex(letters: number, bits: number): void;
  lookUp(length: number, limit: number, gaps: boolean): number;

  mismatchesAt(start: number, length: number, limit: number): number;
  scanMismatches(length: number, limit: number): number;
  bestMismatches(length: number, limit: number): number;

  scanEdits(length: number, limit: number, onlyBest: boolean): number;
  fewestEdits(): number;
  alignFound(count: number, length: number, limit: number): void;

  clearScores(count: number): void;
  prependStep(from: number, count: number, optional: boolean): void;
  nextScore(from: number, to: number, limit: number): number;
  scoreAt(index: number): number;
}
