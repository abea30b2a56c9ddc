import { expect, test } from 'vitest';
import { languagesLike, parseLanguage } from '../../src/classroom/decks/rules/language.js';
import { alphabetOf, capital, collatorOf, ENGLISH } from '../../src/language/alphabet.js';
import { fold, lettersOf, masked } from '../../src/language/spelling.js';

test.each([
  ['en', 'Café Straße', 'cafestrasse'],
  ['en', 'l’eau CO₂', 'leauco'],
  ['en', 'β-sheet', 'sheet'],
  ['es', 'Ñandú', 'ñandu'],
  ['und', 'año', 'ano'],
  ['de', 'Größe', 'große'],
  ['sv', 'Ögon på', 'ögonpå'],
  ['fr', 'cœur', 'coeur'],
  ['tr', 'IŞIK İl', 'ışıkil'],
  ['hu', 'Erdő', 'erdö'],
  ['vi', 'Việt', 'viêt'],
  ['uk', 'Їжак пʼє', 'їжакпє'],
  ['und', 'їжак', 'їжак'],
  ['ru', 'ёжик мо́й', 'ежикмой'],
  ['el', 'Λόγος', 'λογοσ'],
  ['he', 'שָׁלוֹם', 'שלומ'],
  ['ja', '細胞', '細胞'],
  ['ko', '학교', '학교'],
  ['uk', 'DNA', 'dna'],
])('in %s, “%s” has the letters %s', (language, term, letters) => {
  const alphabet = alphabetOf(term, language);
  expect(lettersOf(fold(term, alphabet), alphabet).join('')).toBe(letters);
});

test.each([
  ['es', 'año', 'abcdefghijklmnñopqrstuvwxyz', 'aeiou'],
  ['fr', 'eau', 'abcdefghijklmnopqrstuvwxyz', 'aeiouy'],
  ['sv', 'ö', 'abcdefghijklmnopqrstuvwxyzåäö', 'aeiouyåäö'],
  ['uk', 'кіт', 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя', 'аеєиіїоуюя'],
  ['el', 'ναι', 'αβγδεζηθικλμνξοπρστυφχψω', 'αεηιουω'],
  ['zh', '猫', '', ''],
])('the alphabet of %s is whole and in order, whatever the term', (language, term, letters, vowels) => {
  expect(alphabetOf(term, language)).toEqual({ language, letters, vowels });
});

test('no keyboard adds a letter that its own language takes for another', () => {
  const twins = languagesLike('').flatMap(({ code }) => {
    const { compare } = collatorOf(code);
    const hasOwnCyrillic = /^(be|bg|kk|mk|mn|ru|sr|uk)$/.test(code);
    return [...(hasOwnCyrillic ? 'я' : 'aωא')].flatMap((term) =>
      [...alphabetOf(term, code).letters]
        .filter((it, at, all) => it > 'z' && at > 0 && compare(it, all[at - 1]) === 0)
        .map((it) => code + it),
    );
  });
  expect(twins).toEqual([]);
});

test.each([
  ['Größe', 'de', 'rß', 'G_ö_e'],
  ['cœur', 'fr', 'e', 'co_ur'],
  ['cœur', 'fr', 'c', '_œur'],
  ['l’eau 2', 'fr', 'leau', '_’___ 2'],
])('“%s” in %s, with %s to find, shows as %s', (term, language, hidden, shown) => {
  expect(masked(term, new Set(hidden), alphabetOf(term, language))).toBe(shown);
});

test('a key’s capital is one letter, by the rules of its language', () => {
  expect([capital('ß', ENGLISH), capital('i', alphabetOf('i', 'tr'))]).toEqual(['ß', 'İ']);
});

test.each(['es', 'ES-mx', 'Spanish', 'español', 'espanol'])('the language %j is Spanish', (text) => {
  expect(parseLanguage(text)).toBe('es');
});
