import { copyFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { WORD_LANGUAGES } from '../../src/games/hangman/rules/word-list.js';
import type { Step } from './step.js';
import { filterIn, picturesIn, wordsIn } from './words/languages.js';

const FOREIGN = WORD_LANGUAGES.filter((language) => language !== 'en');

/** Each file of JSON, with what makes it. */
const MADE = [
  ...WORD_LANGUAGES.map((language) => [`pictures-${language}`, () => picturesIn(language)] as const),
  ...FOREIGN.map((language) => [`words-${language}`, () => wordsIn(language)] as const),
  ...FOREIGN.map(
    (language) => [`filter-${new Intl.Locale(language).language}`, () => filterIn(language)] as const,
  ),
].map(([name, make]) => ({ path: `dist/assets/${name}.json`, make }));

const LICENCE = 'dist/assets/emojibase-licence.txt';
const CREDIT = 'dist/assets/cldr-credit.txt';

/** Makes the pictured words, and Hangman's words and filter in the other languages. See docs/words.md. */
export const step: Step = {
  inputs: ['scripts/build/words', 'src/language/alphabet.ts', 'src/language/spelling.ts'],
  outputs: [...MADE.map(({ path }) => path), LICENCE, CREDIT],
  run() {
    for (const { path, make } of MADE) writeFileSync(path, JSON.stringify(make()));
    copyFileSync(createRequire(import.meta.url).resolve('emojibase-data/LICENSE'), LICENCE);
    copyFileSync('scripts/build/words/cldr-credit.txt', CREDIT);
  },
};
