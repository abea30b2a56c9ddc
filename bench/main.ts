// `npm run bench [-- suite…]`. It exits with 1 if a target is missed. docs/performance.md has the methods.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { bot, postgres } from './bot/bot.js';
import { decks } from './bot/decks.js';
import { memory } from './bot/memory.js';
import { study } from './bot/study.js';
import { crowds } from './crowds/crowds.js';
import { limits } from './files/limits.js';
import { matchSuites } from './files/match/suites.js';
import { quadratic } from './files/quadratic.js';
import type { Suite } from './suite.js';
import { classes } from './classes/classes.js';

const suites: Readonly<Record<string, Suite>> = {
  ...matchSuites,
  quadratic,
  limits,
  bot,
  memory,
  postgres,
  crowds,
  decks,
  study,
  classes,
};

async function report(name: string, suite: Suite): Promise<void> {
  console.log(`\n${name}`);
  const folder = mkdtempSync(join(tmpdir(), 'labmate-bench-'));
  try {
    for await (const { what, value, target } of suite(folder)) {
      const verdict = target ? `${target.met ? 'ok' : 'MISSED'}: ${target.text}` : '';
      console.log(`  ${what.padEnd(64)} ${value.padStart(18)}  ${verdict}`.trimEnd());
      if (target?.met === false) process.exitCode = 1;
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const asked = process.argv.slice(2);
if (!asked.every((name) => Object.hasOwn(suites, name))) {
  console.error(`The suites are: ${Object.keys(suites).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0]?.model.trim()}`);
for (const [name, suite] of Object.entries(suites)) {
  if (asked.length === 0 || asked.includes(name)) await report(name, suite);
}
