import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { readMessages, toTranslate } from '../../scripts/build/catalogue/messages.js';
import { accept, staleIn } from '../../scripts/build/catalogue/originals.js';
import { LANGUAGES } from '../../src/language/languages.js';
import { scratchFile } from '../support/scratch.js';

const english = (text) => readMessages(dirname(scratchFile('some.ftl', text)));

/** A German folder that was accepted for "win = You win!" and "lose = You lose." */
function accepted() {
  const file = scratchFile('some.ftl', 'win = Gewonnen!\nlose = Verloren.');
  accept(english('win = You win!\nlose = You lose.'), dirname(file));
  return { file, folder: dirname(file) };
}

test.each(LANGUAGES.filter((language) => language !== 'en'))(
  '%s was translated from today’s English',
  (language) => {
    expect(staleIn(toTranslate(), `src/locales/${language}`), 'See `npm run language`.').toEqual([]);
  },
);

test('a translation whose English has changed is named with both texts, until it is accepted', () => {
  const { folder } = accepted();
  const today = english('win = You won the round!\nlose = You lose.');
  expect(staleIn(today, folder)).toEqual([
    'win was translated from English that has since changed:\nwin = You won the round!\nwin = Gewonnen!\n',
  ]);
  accept(today, folder);
  expect(staleIn(today, folder)).toEqual([]);
});

test('comments, order and layout of the English change nothing, and nor does correcting a translation', () => {
  const { file, folder } = accepted();
  writeFileSync(file, 'win = Du hast gewonnen!\nlose = Verloren.');
  expect(staleIn(english('# At the end.\nlose =\n    You lose.\nwin   = You win!'), folder)).toEqual([]);
});

test('accepting does not vouch for a translation that is written later', () => {
  const { file, folder } = accepted();
  const today = english('win = You win!\nlose = You lose.\ndraw = A draw.');
  accept(today, folder);
  writeFileSync(file, 'win = Gewonnen!\nlose = Verloren.\ndraw = Remis.');
  expect(staleIn(today, folder)).toEqual([expect.stringMatching(/^draw is new/)]);
});
