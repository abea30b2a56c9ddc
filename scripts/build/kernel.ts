import { runTool, type Step } from './step.js';

const source = 'src/kernel/scan.ts';
const output = 'dist/assets/scan.wasm';

/** Compiles the matcher's inner loops to WebAssembly. */
export const step: Step = {
  inputs: [source],
  outputs: [output],
  run() {
    const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noAssert'];
    runTool('assemblyscript/bin/asc.js', [source, '--outFile', output, ...flags]);
  },
};
