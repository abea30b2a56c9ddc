import { spawnSync } from 'node:child_process';
import process from 'node:process';

/**
 * Runs npm with its output on standard error, and stops if it fails. Windows needs the shell to find npm.
 * @param {string} command
 */
export function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
