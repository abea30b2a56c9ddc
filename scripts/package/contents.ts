import assert from 'node:assert/strict';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A little above the size in docs/package.md, so that a heavy new dependency is a decision. */
const MOST_MIB = 150;

/** Tools of the build. `@prisma/client` names the first two as optional peers, which npm must leave out. */
const BUILD_TOOLS = ['prisma', 'typescript', '@prisma/engines', 'esbuild', 'assemblyscript'];

function mebibytes(folder: string): number {
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((it) =>
    lstatSync(join(folder, it)),
  );
  return entries.reduce((sum, it) => sum + (it.isFile() ? it.size : 0), 0) / 2 ** 20;
}

/** Checks that an install is small and needed no compiler or download, and describes its size. */
export function checkContents(folder: string): string {
  const lockfile = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8')) as {
    packages: Record<string, { hasInstallScript?: boolean }>;
  };
  const installed = Object.entries(lockfile.packages).filter(
    ([path]) => path && existsSync(join(folder, path)),
  );
  const unwanted = installed.filter(
    ([path, { hasInstallScript }]) =>
      hasInstallScript || BUILD_TOOLS.includes(path.replace(/.*node_modules\//, '')),
  );
  assert.deepEqual(
    unwanted.map(([path]) => path),
    [],
  );

  const all = mebibytes(join(folder, 'node_modules'));
  const own = mebibytes(join(folder, 'node_modules/labmate'));
  assert.ok(all <= MOST_MIB, `The install takes ${all.toFixed(0)} MiB, more than ${MOST_MIB}.`);
  return `${installed.length} packages, ${all.toFixed(0)} MiB, of which Labmate is ${own.toFixed(1)}`;
}
