import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Step } from './step.js';

const ENTRY = 'src/index.ts';
const OUTPUT = 'dist/src/index.d.ts';

/** Writes the library's type declarations. They come from one file, so a user's compiler reads no other of ours. */
export const step: Step = {
  inputs: [ENTRY],
  outputs: [OUTPUT],
  async run() {
    const { default: ts } = await import('typescript');
    const { outputText } = ts.transpileDeclaration(readFileSync(ENTRY, 'utf8'), { fileName: ENTRY });
    if (/^import /m.test(outputText)) throw new Error(`What ${ENTRY} exports must use only its own types.`);
    mkdirSync(dirname(OUTPUT), { recursive: true });
    writeFileSync(OUTPUT, outputText);
  },
};
