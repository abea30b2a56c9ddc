import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './scratch.js';

/** The built program. */
export const program = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

/** Runs `labmate` to its end in an empty folder, with none of the developer's own settings. */
export function labmate(args: string[], { input = '' as string | Uint8Array, env = {} } = {}) {
  const cwd = scratchFolder();
  const child = spawn(process.execPath, [program, ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, LOCALAPPDATA: cwd, ...env },
  });
  let stdout = '';
  let stderr = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  // The program may end without reading its input.
  child.stdin.on('error', () => {}).end(input);
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) =>
    child.on('close', (status) => resolve({ status, stdout, stderr })),
  );
}
