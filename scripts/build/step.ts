import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

/** One part of the build. Each file of this folder that `build.ts` lists exports one as `step`. */
export interface Step {
  /** The files and folders that it reads, from the project's root. */
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  readonly run: () => void | Promise<void>;
}

/** Runs a package's script with this Node and no shell, which works the same on Windows. */
export function runTool(script: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): void {
  const path = createRequire(import.meta.url).resolve(script);
  execFileSync(process.execPath, [path, ...args], {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ...env },
  });
}
