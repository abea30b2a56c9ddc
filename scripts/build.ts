// Builds whatever is stale. A step is stale when its inputs or the lockfile changed, or an output is gone.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { clients } from './build/clients.js';
import { font } from './build/font.js';
import { kernel } from './build/kernel.js';
import { page } from './build/page.js';
import { program } from './build/program.js';
import type { Step } from './build/step.js';
import { words } from './build/words.js';

const steps: Step[] = [clients, font, kernel, words, page, program];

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
for (const { name, inputs, outputs, run } of steps) {
  const stamp = `.cache/${name}.sha256`;
  const now = fingerprint(['package-lock.json', `scripts/build/${name}.ts`, ...inputs]);
  if (outputs.every((path) => existsSync(path)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === now)
    continue;
  console.error(`Building ${name}`);
  await run();
  writeFileSync(stamp, now);
}
