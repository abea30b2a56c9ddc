import { describe, expect, test } from 'vitest';
import { builtInList, builtInListOf, offendsIn } from '../../../../src/games/hangman/read/built-in.js';
import { picturedWords } from '../../../../src/games/hangman/read/pictures.js';
import { alphabetIn, termOf } from '../../../../src/games/hangman/rules/setup.js';
import { drawSetup, isUnfit, WORD_LANGUAGES } from '../../../../src/games/hangman/rules/word-list.js';
import { fold } from '../../../../src/language/spelling.js';

/** The secret that a word of a list makes. */
const setupFor = (list, word: string) => drawSetup({ ...list, graded: { normal: [word] } }, {}, () => 0);

describe.each([
  ['de', 27, 'Apfel'],
  ['es', 27, 'manzana'],
  ['fr', 26, 'pomme'],
  ['pt-BR', 26, 'maçã'],
  ['uk', 33, 'яблуко'],
])('the words of %s', (language, keys, apple) => {
  const list = builtInList(language);
  const setups = list.words.map((word) => setupFor(list, word));

  test('are at least 1,000 for the daily, and easy and hard ones are different', () => {
    const { easy, normal, hard } = list.graded;
    expect(new Set(normal).size).toBeGreaterThanOrEqual(1000);
    expect(Math.min(easy.length, hard.length)).toBeGreaterThan(300);
    expect(easy.filter((word) => hard.includes(word))).toEqual([]);
  });

  test('can all be spelt on one keyboard, and none offends', () => {
    const keyboards = new Set(setups.map((setup) => alphabetIn(setup).letters));
    const [letters] = keyboards;
    expect([keyboards.size, letters.length]).toEqual([1, keys]);
    expect(setups.map(({ word }) => word)).toEqual(list.words);
    expect(list.words.filter((word) => [...word].some((letter) => !letters.includes(letter)))).toEqual([]);
    expect(setups.filter((setup) => isUnfit(setup.word, setup, { offends: offendsIn }))).toEqual([]);
  });

  test('keep their spelling and their picture, and lead back to their list', () => {
    const setup = setups.find(({ picture }) => picture === '🍎');
    expect(termOf(setup)).toBe(apple);
    expect(builtInListOf(setup)).toBe(list);
    expect(builtInListOf(drawSetup(list, { length: 3 }, () => 0))).toBe(list);
  });
});

test('a language with no words gets the English ones, and a card has no list', () => {
  expect(builtInList('it')).toBe(builtInList('en'));
  expect(builtInListOf({ word: 'enzyme', position: 3 })).toBeUndefined();
  expect(picturedWords('it')).toEqual([]);
});

test.each(WORD_LANGUAGES)('in %s no picture and no pictured word comes twice', (language) => {
  const words = picturedWords(language);
  expect(words.length).toBeGreaterThan(300);
  expect(new Set(words.map(({ term }) => term)).size).toBe(words.length);
  expect(new Set(words.map(({ picture }) => picture)).size).toBe(words.length);
});

test.each([
  ['de', 'Arschlöcher,Scheiße,scheisse,Huren,sch3iße,fuck', 'dick,Barsch,Marsch,Sextant,Hut,Uhren'],
  ['es', 'putas,Coño,hijo de puta,cabrones', 'cono,computadora,disputa,martillo,negro,peine'],
  ['fr', 'Enculé,putes,fils de pute,connard', 'cône,député,calcul,retard,salopette,pédale'],
  ['pt-BR', 'caralho,putas,vai tomar no cu', 'computador,aranha,torneira,comer,curso'],
  ['uk', 'сука,хуй,пиздець,БЛЯТЬ', 'сукня,рахує,страхуй,художник,дупло'],
])('the filter of %s stops its insults, and lets harmless words pass', (language, rude, harmless) => {
  const setup = drawSetup(builtInList(language), {}, () => 0);
  const offends = (text: string) => isUnfit(fold(text, alphabetIn(setup)), setup, { offends: offendsIn });
  expect(`${rude},${harmless}`.split(',').filter(offends)).toEqual(rude.split(','));
});
