import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { TestContext } from 'vitest';

/** The path of a public data file, or undefined without LABMATE_DATA. With it set, a missing file fails. */
export function dataFile(name: string) {
  if (!process.env.LABMATE_DATA) return undefined;
  const path = resolve(process.env.LABMATE_DATA, name);
  if (!existsSync(path)) throw new Error(`LABMATE_DATA has no ${name}.`);
  return path;
}

/** The path of a public data file. Without LABMATE_DATA the test is skipped, and says why. */
export function needData({ skip }: TestContext, name: string) {
  return dataFile(name) ?? skip(`set LABMATE_DATA to a folder with ${name} (see docs/development.md)`);
}
