// Runs before `npm start` and `npm test`, so that both work on a fresh clone. It may import no package.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { npm } from './npm.js';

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
