import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../../../src/games/hangman/read/words.js';
import { asset } from '../../../../src/assets.js';

const { list, offends, define } = await loadLexicon(undefined, () => {});
const words = new Set(list.words);

/** Offensive words are kept in ROT13, so that reading this file is no ordeal. */
const unveiled = (text: string) =>
  text.replace(/[a-z]/g, (letter) => String.fromCharCode(((letter.charCodeAt(0) - 84) % 26) + 97)).split(' ');

test('the built-in list has at least 55,900 words, each of letters that can be guessed', () => {
  expect(words.size).toBeGreaterThanOrEqual(55_900);
  expect(list.words.filter((word) => !/^[a-z]{2,30}$/.test(word))).toEqual([]);
});

test('slurs, sexual terms and profanity are filtered and not in the list, in any inflection', () => {
  const unfit = unveiled(
    'shpx shpxrq shpxvat zbgureshpxref fuvg fuvggl fuvggvrfg ovgpurf ovgpuvarff onfgneqf juberf fyhggl encr encrq encvat encvfgf ' +
      'betnfzf betvrf cravfrf intvany znfgheongrq znfgheongvat cbeabtencuvp snttbgf avttref xvxrf fcvpf ergneqrq fdhnjf jrgonpxf nffubyrf',
  );
  expect(unfit.filter((word) => !offends(word) || words.has(word))).toEqual([]);
  expect(unveiled('lbh-onfgneq s-h-p-x').map(offends)).toEqual([true, true]);
});

test('harmless words that hold the letters of others stay', () => {
  const harmless =
    'class classes grape grapes assess bass cockpit peacock analysis therapist scrape title spice spiced cumin butter shell document sextant'.split(
      ' ',
    );
  expect(harmless.filter((word) => offends(word) || !words.has(word))).toEqual([]);
});

test('a name from science passes, but not with an unfit word beside it, and digits disguise nothing', () => {
  const names = [
    'homo sapiens',
    'sperm whale',
    'sperm whales',
    'sex-linked trait',
    'blue tit',
    'r2d2',
    'h2so4',
  ];
  expect(names.filter(offends)).toEqual([]);
  const unfit = [...unveiled('ubzb fu1g o1gpu'), `${unveiled('shpxvat')} sperm whale`];
  expect(unfit.filter((text) => !offends(text))).toEqual([]);
});

test('each difficulty has over a thousand words, all defined, with common words easier than rare ones', () => {
  for (const graded of Object.values(list.graded)) {
    expect(graded.length).toBeGreaterThan(1000);
    expect(graded.filter((word) => !define(word))).toEqual([]);
  }
  expect(list.graded.easy).toContain('water');
  expect(list.graded.hard).toContain('zephyr');
});

test('the dictionary finds its first word and its last, and nothing beyond them', () => {
  const lines = readFileSync(asset('definitions.tsv'), 'utf8').trim().split('\n');
  for (const [word, headword, part, gloss] of [lines[0], lines.at(-1)].map((line) => line.split('\t')))
    expect(define(word)).toEqual({ headword, part, gloss });
  expect(['', 'zzzzzz', 'ñandu'].map(define)).toEqual([undefined, undefined, undefined]);
});

test('an inflected form is defined by its headword, and no definition has an unfit word', () => {
  expect(define('proteins')).toMatchObject({ headword: 'protein', part: 'noun' });
  expect(define('qqq')).toBeUndefined();
  const glosses = list.words.flatMap(
    (word) =>
      define(word)
        ?.gloss.toLowerCase()
        .match(/[a-z]+/g) ?? [],
  );
  expect([...new Set(glosses)].filter(offends)).toEqual([]);
});
