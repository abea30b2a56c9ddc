import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { type Message, readMessages } from './catalogue/messages.js';
import type { Step } from './step.js';

const FOLDER = 'src/language/generated';
const [OUTPUT, TRANSLATIONS] = [`${FOLDER}/catalogue.ts`, `${FOLDER}/translations.ts`];

const typeOf = ({ values }: Message): string =>
  values.size === 0
    ? 'undefined'
    : `{ ${[...values].map(([name, type]) => `'${name}': ${type}`).join('; ')} }`;

/** Each language is a function, so that a thread keeps in memory only those that it speaks. */
function translations(): string {
  const languages = readdirSync('src/locales').filter((language) => language !== 'en');
  const sourcesIn = (language: string): object =>
    Object.fromEntries(
      [...readMessages(`src/locales/${language}`)].map(([code, { source }]) => [code, source]),
    );
  const all = languages.map((language) => `'${language}': () => (${JSON.stringify(sourcesIn(language))}),`);
  return ['export const TRANSLATIONS: Record<string, () => Record<string, string>> = {', ...all, '};\n'].join(
    '\n',
  );
}

/** Turns the English messages into a module, with a type for the values of each, and all other languages into another. */
export const step: Step = {
  inputs: ['src/locales', 'scripts/build/catalogue'],
  outputs: [OUTPUT, TRANSLATIONS],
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
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(OUTPUT, `${lines.join('\n')}\n`);
    writeFileSync(TRANSLATIONS, translations());
  },
};
