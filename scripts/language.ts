// `npm run language -- [TAG…] [--accept]` lists what translations lack or have wrong, and those whose English has changed.
import { readdirSync } from 'node:fs';
import { faultsIn } from './build/catalogue/faults.js';
import { readMessages, toTranslate } from './build/catalogue/messages.js';
import { accept, staleIn } from './build/catalogue/originals.js';

const all = readdirSync('src/locales').filter((language) => language !== 'en');
const words = process.argv.slice(2);
const named = words.filter((word) => word !== '--accept');

const unknown = named.find((language) => !all.includes(language));
if (unknown !== undefined) {
  console.error(`There is no translation “${unknown}” in src/locales. There are: ${all.join(', ')}.`);
  console.error('Usage: npm run language -- [TAG…] [--accept]');
  process.exit(2);
}

const english = toTranslate();
for (const language of named.length > 0 ? named : all) {
  const folder = `src/locales/${language}`;
  if (words.includes('--accept')) accept(english, folder);
  const stale = staleIn(english, folder);
  const findings = [...faultsIn(english, readMessages(folder)), ...stale];
  for (const finding of findings) console.log(`${language}: ${finding}`);
  if (stale.length > 0)
    console.log(`Once each says what its English does, run: npm run language -- ${language} --accept\n`);
  if (findings.length > 0) process.exitCode = 1;
  else console.log(`${language}: Every message is there, with the right values, and is up to date.`);
}
