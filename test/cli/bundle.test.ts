import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileBundle, loadBundle } from '../../src/cli/bundle.js';
import { scratchFile } from '../support/scratch.js';

/** A bundle whose bytecode says "old" and whose text says "new", which shows which of the two ran. */
function changedSinceCompiled() {
  const path = scratchFile('bundle.cjs', 'module.exports = () => "old";');
  compileBundle(path);
  writeFileSync(path, 'module.exports = () => "new";');
  return path;
}

test('a bundle with no bytecode runs from its text, and can require', () => {
  const path = scratchFile('bundle.cjs', 'module.exports = require("node:path").basename(__filename);');
  expect(loadBundle(path)).toBe('bundle.cjs');
});

test('the bytecode that this Node made is used', () => {
  expect(loadBundle(changedSinceCompiled())()).toBe('old');
});

test('the bytecode of another Node is left alone', () => {
  const path = changedSinceCompiled();
  writeFileSync(`${path}.bytecode`, readFileSync(`${path}.bytecode`).fill('9', 1, 3));
  expect(loadBundle(path)()).toBe('new');
});
