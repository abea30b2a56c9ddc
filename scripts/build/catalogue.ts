import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Message, readMessages } from './catalogue/messages.js';
import type { Step } from './step.js';

const OUTPUT = 'src/core/language/generated/catalogue.ts';

const typeOf = ({ values }: Message): string =>
  values.size === 0
    ? 'undefined'
    : `{ ${[...values].map(([name, type]) => `'${name}': ${type}`).join('; ')} }`;

/** Turns the English messages into a module, with a type for the values of each. */
export const step: Step = {
  inputs: ['src/locales', 'scripts/build/catalogue'],
  outputs: [OUTPUT],
  run() {
    const messages = [...readMessages('src/locales/en')];
    const lines = [
      "import type { Value } from '../phrase.js';",
      'export type Catalogue = {',
      ...messages.map(([code, message]) => `  '${code}': ${typeOf(message)};`),
      '};',
      'export const ENGLISH: Record<keyof Catalogue, string> = {',
      ...messages.map(([code, { source }]) => `  '${code}': ${JSON.stringify(source)},`),
      '};',
    ];
    mkdirSync(dirname(OUTPUT), { recursive: true });
    writeFileSync(OUTPUT, `${lines.join('\n')}\n`);
  },
};
