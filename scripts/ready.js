// Runs before `npm start` and `npm test`, so that both work on a fresh clone. It may import no package.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';

/**
 * Runs npm with its output on standard error, and stops if it fails. Windows needs the shell to find npm.
 * @param {string} command
 */
function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// An installed package has no sources, and is already built.
if (existsSync('src')) {
  const stamp = 'node_modules/.labmate-lockfile';
  const lockfile = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lockfile) {
    npm('ci --include=dev --ignore-scripts --loglevel=error');
    writeFileSync(stamp, lockfile);
  }
  npm('run --silent build');
}
