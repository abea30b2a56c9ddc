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

const namesOf = (packages: { name: string }[]): string => packages.map(({ name }) => name).join(', ');

const readJson = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));

/** The packages that are installed in a folder, by its lockfile. */
function packagesIn(folder: string): { name: string; scripted: boolean }[] {
  const lockfile = readJson(join(folder, 'package-lock.json')) as {
    packages: Record<string, { hasInstallScript?: boolean }>;
  };
  return Object.entries(lockfile.packages)
    .filter(([path]) => path && existsSync(join(folder, path)))
    .map(([path, { hasInstallScript = false }]) => ({
      name: path.replace(/.*node_modules\//, ''),
      scripted: hasInstallScript,
    }));
}

/** An install from git installs the build's tools too. Checks that none may run a script, which could download. */
export function checkBuildTools(): void {
  const { allowScripts } = readJson('package.json') as { allowScripts: Record<string, boolean> };
  const free = packagesIn('.').filter(({ name, scripted }) => scripted && allowScripts[name] !== false);
  assert.deepEqual(
    free,
    [],
    `Turn off the install scripts of ${namesOf(free)} in package.json's allowScripts.`,
  );
}

/** Checks that an install is small and needed no compiler or download, and describes its size. */
export function checkContents(folder: string): string {
  const installed = packagesIn(folder);
  const unwanted = installed.filter(({ name, scripted }) => scripted || BUILD_TOOLS.includes(name));
  assert.deepEqual(unwanted, [], `The install has build tools or install scripts: ${namesOf(unwanted)}.`);

  const all = mebibytes(join(folder, 'node_modules'));
  const own = mebibytes(join(folder, 'node_modules/labmate'));
  assert.ok(all <= MOST_MIB, `The install takes ${all.toFixed(0)} MiB, more than ${MOST_MIB}.`);
  return `${installed.length} packages, ${all.toFixed(0)} MiB, of which Labmate is ${own.toFixed(1)}`;
}
