// Builds whatever is stale. A step is stale when its inputs or the lockfile changed, or an output is gone.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Step } from './build/step.js';

/** A step is loaded when its turn comes, since it may import what an earlier one generated. */
const STEPS = [
  'catalogue',
  'clients',
  'font',
  'kernel',
  'words',
  'words-by-language',
  'page',
  'bundles',
  'declarations',
  'program',
];

function filesUnder(path: string): string[] {
  if (!existsSync(path)) return [];
  if (statSync(path).isFile()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

function fingerprint(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

mkdirSync('.cache', { recursive: true });
mkdirSync('dist/assets', { recursive: true });
for (const name of STEPS) {
  const { inputs, outputs, run } = ((await import(`./build/${name}.js`)) as { step: Step }).step;
  const stamp = `.cache/${name}.sha256`;
  const now = fingerprint(['package-lock.json', `scripts/build/${name}.ts`, ...inputs]);
  if (outputs.every((path) => existsSync(path)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === now)
    continue;
  console.error(`Building ${name}`);
  await run();
  writeFileSync(stamp, now);
}
