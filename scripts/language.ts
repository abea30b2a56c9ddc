// `npm run language -- TAG` lists what a translation lacks or has wrong.
import { existsSync } from 'node:fs';
import { faultsIn } from './build/catalogue/faults.js';
import { readMessages, toTranslate } from './build/catalogue/messages.js';

const folder = `src/locales/${process.argv[2]}`;
if (!existsSync(folder)) {
  console.error('Name a folder of src/locales, as in: npm run language -- es');
  process.exit(2);
}

const faults = faultsIn(toTranslate(), readMessages(folder));
console.log(faults.length > 0 ? faults.join('\n') : 'Every message is there, with the right values.');
process.exitCode = Number(faults.length > 0);
