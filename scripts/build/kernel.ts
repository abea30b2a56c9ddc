import { runTool, type Step } from './step.js';

const output = 'dist/assets/kernel.wasm';

/** Compiles the matcher's inner loops to WebAssembly. */
export const step: Step = {
  inputs: ['src/match/kernel'],
  outputs: [output],
  run() {
    const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert'];
    // Warning 112 is about vectors that cross to JavaScript, but is given for those that only cross files too.
    flags.push('--disableWarning', '112');
    runTool('assemblyscript/bin/asc.js', ['src/match/kernel/index.ts', '--outFile', output, ...flags]);
  },
};
