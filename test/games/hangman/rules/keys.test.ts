import { expect, test } from 'vitest';
import { keysOf } from '../../../../src/games/hangman/rules/keys.js';
import { alphabetOf } from '../../../../src/language/alphabet.js';

const LANGUAGES = 'und az be bg cs de en es fa fi fr is kk lv mk mn pl pt ru sr sv tr uk vi'.split(' ');

test.each([...'aбλשب'])(
  'every alphabet with %s has up to 24 keys in order, and the rest fit one page',
  (term) => {
    for (const language of LANGUAGES) {
      const { letters } = alphabetOf(term, language);
      const { common, rare } = keysOf(alphabetOf(term, language));
      expect(common, language).toHaveLength(Math.min(24, letters.length));
      expect([...letters].filter((it) => !rare.includes(it))).toEqual(common);
      // Four rows, less Hint, Give up and a restart.
      expect(rare.length, language).toBeLessThanOrEqual(17);
    }
  },
);
