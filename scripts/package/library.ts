// Uses an install as a program would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Module hooks that make it an error to load what only the bot needs. */
const HOOKS = `
export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  if (/node_modules\\/(@?discord|@?prisma|@?libsql|pg\\/)/.test(found.url)) throw new Error('Barred: ' + found.url);
  return found;
}`;

const REGISTER = `
import { register } from 'node:module';
register('./hooks.mjs', import.meta.url);`;

const CONSUMER = `
import * as labmate from 'labmate';
import { type LabmateError, match, type MatchRow, quadratic } from 'labmate';

const rows: MatchRow[] = (await match('STTECQLKDN', { markers: 'TECQRKMN', maxErrors: 2 })).rows;
const root: number | null | undefined = (await quadratic(new Uint8Array([49, 44, 48, 44, 45, 52]))).rows[0]?.x2;
// @ts-expect-error The declarations know the options.
const code = await match('ACD', { maxerrors: 1 }).catch((error: LabmateError) => error.code);
console.log(JSON.stringify({ exported: Object.keys(labmate), start: rows[0]?.start, root, code }));`;

/** Type-checks a program against the install's declarations, and runs it with discord.js and Prisma barred. */
export function useLibrary(folder: string): void {
  const node = (...args: string[]): string =>
    execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
  const files = { 'hooks.mjs': HOOKS, 'register.mjs': REGISTER, 'consumer.mts': CONSUMER };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  node(tsc, 'consumer.mts', '--strict', '--module', 'nodenext', '--target', 'es2022');
  assert.deepEqual(JSON.parse(node('--import=./register.mjs', 'consumer.mjs')), {
    exported: ['match', 'quadratic'],
    start: 3,
    root: 2,
    code: 'library-unknown-option',
  });
  for (const barred of ['discord.js', '@prisma/client']) {
    assert.throws(() => node('--import=./register.mjs', '--eval', `import('${barred}')`), /Barred/);
  }
}
