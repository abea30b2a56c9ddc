import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runTool, type Step } from './step.js';

const folders = ['src', 'commands'];
const entry = 'dist/src/cli/main.js';

/** tsc leaves behind the output of a source that was deleted, and the package would ship it. */
function removeOrphans(folder: string): void {
  for (const file of readdirSync(join('dist', folder), { recursive: true, encoding: 'utf8' })) {
    const source = join(folder, file.replace(/\.js$/, '.ts'));
    if (file.endsWith('.js') && !existsSync(source)) rmSync(join('dist', folder, file));
  }
}

/** Compiles the TypeScript. */
export const step: Step = {
  inputs: [...folders, 'tsconfig.json'],
  outputs: [entry],
  run() {
    // Types are the business of `npm run typecheck`; leaving them out makes a first start much quicker.
    // An incremental run writes only what changed, even if the rest is gone.
    runTool('typescript/bin/tsc', ['--noCheck', '--incremental', String(existsSync(entry))]);
    folders.forEach(removeOrphans);
    chmodSync(entry, 0o755);
  },
};
