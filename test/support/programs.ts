import { spawnSync } from 'node:child_process';
import type { TestContext } from 'vitest';

/** Skips a test, with the reason, where a program is not installed. In CI that is a failure. */
export function need({ skip }: TestContext, installed: boolean, program: string) {
  if (installed) return;
  if (process.env.CI) throw new Error(`${program} is not installed.`);
  skip(`${program} is not installed`);
}

/** Whether a process can be given a limit on the size of files, which fails its writes as a full disk does, even for root. */
export const hasPrlimit = !spawnSync('prlimit', ['--version']).error;
