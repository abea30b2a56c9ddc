import { execFileSync, execSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../../test/support/scratch.js';

/** Windows needs the shell to find npm. */
const npm = (command: string, cwd: string): unknown =>
  execSync(`npm ${command} --loglevel=error`, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

/** Packs the checkout, and gives the tarball's path. */
export function tarball(): string {
  const folder = scratchFolder();
  npm(`pack --pack-destination "${folder}"`, '.');
  return join(folder, String(readdirSync(folder)));
}

/** Commits the checkout's files, as they are now, to a repository of their own, and gives its URL. */
export function gitUrl(): string {
  const folder = scratchFolder();
  const git = (...args: string[]): unknown => execFileSync('git', [`--git-dir=${folder}`, ...args]);
  const author = ['-c', 'user.name=Labmate', '-c', 'user.email=', '-c', 'commit.gpgSign=false'];
  git('init', '--bare', '--quiet');
  git('--work-tree=.', 'add', '--all');
  git('--work-tree=.', ...author, 'commit', '--quiet', '--message', 'Check the package');
  return `git+${pathToFileURL(folder).href}`;
}

/** Installs as `npm install --global` does, but under a new folder, and gives the path of the `labmate` command. */
export function installGlobally(source: string): string {
  const prefix = scratchFolder();
  npm(`install --global --prefix "${prefix}" "${source}" --no-audit --no-fund`, scratchFolder());
  return join(prefix, process.platform === 'win32' ? '' : 'bin', 'labmate');
}

/** Installs from a tarball or a URL in a new folder, and gives that folder. */
export function install(source: string): string {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(`install "${source}" --no-audit --no-fund`, folder);
  return folder;
}
