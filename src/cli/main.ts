#!/usr/bin/env node
// Loading a hundred modules takes longer than searching a proteome, so `labmate match` and `labmate quadratic` each
// run the same program from one file, which scripts/build/bundles.ts makes.
import { createRequire } from 'node:module';
import type * as Program from './program.js';

const args = process.argv.slice(2);
const { run } =
  args[0] === 'match' || args[0] === 'quadratic'
    ? (createRequire(import.meta.url)(`../../assets/${args[0]}.cjs`) as typeof Program)
    : await import('./program.js');
await run(args);
