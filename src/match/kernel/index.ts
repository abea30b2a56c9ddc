// The matcher's inner loops, in AssemblyScript, which the build turns into WebAssembly with SIMD.
// src/match/rules/kernel.ts declares these for the code that calls them.
export { alignFound, fewestEdits, scanEdits } from './edits';
export { ACCEPTS, ALIGNED, BLOCK_SIZE, COSTS, FOUND, KEY_DIGITS, MARKER, TEXT, WINDOW } from './layout';
export { setBlock } from './layout';
export { bestMismatches, mismatchesAt, scanMismatches } from './mismatches';
export { clearScores, nextScore, prependStep, scoreAt } from './patterns';
export { buildIndex, lookUp } from './pieces';
export { buildPlanes } from './planes';
