// npm's `prepare`: builds, after making good what `npm install --global git+URL` gets wrong. It may import no package.
//
// To install from git, npm clones the repository and runs a second `npm install` there, for the build's tools. That
// one inherits `--global`, so it installs no tools, and puts a link to the clone where the package is about to go.
// npm then deletes the clone. package.json bundles one small dependency because npm unpacks such a package before
// its other dependencies, which would otherwise be written to that folder while it is a link.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { npm } from './npm.js';

const { env } = process;
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';

/** Puts back the empty folder that the first npm made, if it is now a link to this clone. */
function unlinkClone() {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const folder = join(env.npm_config_global_prefix ?? '', lib, 'node_modules/labmate');
  if (!existsSync(folder) || !lstatSync(folder).isSymbolicLink()) return;
  if (realpathSync(folder) !== realpathSync('.')) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

// Only the second npm has this variable. Under `npm link`, the link is what was asked for.
if (isGlobal && env._PACOTE_NO_PREPARE_) unlinkClone();
if (isGlobal && !existsSync('node_modules/tsx')) {
  npm('ci --global=false --location=project --prefix=. --include=dev --ignore-scripts --loglevel=error');
}
npm('run --silent --global=false --location=project build');
