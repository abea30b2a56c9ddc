// Installs Labmate in the ways that people do, in empty folders outside the checkout, and uses each install.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkBuildTools, checkContents } from './package/contents.js';
import { gitUrl, install, installGlobally, tarball } from './package/install.js';
import { useLibrary } from './package/library.js';
import { useBot, usePlayground, useTerminal } from './package/use.js';

checkBuildTools();
const scratch = mkdtempSync(join(tmpdir(), 'labmate-package-'));
process.env.LABMATE_SCRATCH = scratch;
try {
  for (const [way, source] of Object.entries({ 'npm pack': tarball, 'a git URL': gitUrl })) {
    const folder = install(source());
    const size = checkContents(folder);
    useTerminal(join(folder, 'node_modules/.bin/labmate'));
    useLibrary(folder);
    await useBot(folder);
    await usePlayground(folder);
    console.log(`From ${way}: ${size}. The terminal, the library, the bot and the playground work.`);
  }
  useTerminal(installGlobally(gitUrl()));
  console.log('From a git URL, with --global: the terminal works.');
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
