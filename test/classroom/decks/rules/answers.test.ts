import { expect, test } from 'vitest';
import { acceptedAnswers } from '../../../../src/classroom/decks/rules/answers.js';
import { keptIds } from '../../../../src/classroom/decks/rules/identity.js';

test.each([
  ['grey/gray', 'grey', 'gray'],
  ['(sich) freuen', 'sich freuen', 'freuen'],
  ['die Blume, -n', 'die Blume'],
  ['der Apfel, -Ä', 'der Apfel'],
  ['der Mann, ¨-er', 'der Mann'],
  ['Sofa, Couch', 'Sofa', 'Couch'],
  ['big; very large', 'big', 'very large'],
  ['colo(u)r', 'colour', 'color'],
  ['bank (river)', 'bank', 'bank river'],
  ['amigo/a', 'amigo', 'amiga'],
  ['Lehrer/-in', 'Lehrer', 'Lehrerin'],
  ['el/la estudiante', 'el estudiante', 'la estudiante'],
  ['der Arzt/die Ärztin', 'der Arzt', 'die Ärztin'],
  ['to make/do', 'to make', 'to do'],
  ['猫／ねこ', '猫', 'ねこ'],
])('“%s” is played as “%s”, and accepts what a teacher would', (term, ...answers) => {
  expect(acceptedAnswers(term)).toEqual([...answers, term]);
});

test.each([
  'km/h',
  'm/s²',
  'mol/L',
  'TCP/IP',
  'Ca(OH)2',
  'iron(III) oxide',
  'sin(x)',
  '1,2-diol',
  'No, thank you',
])('“%s” stays one term', (term) => expect(acceptedAnswers(term)).toEqual([term]));

test('a term of many brackets has few answers', () => {
  expect(acceptedAnswers('(a) '.repeat(14) + 'word').length).toBeLessThanOrEqual(17);
});

test.each([
  ['its clue is rewritten', 'cell:a unit', 'cell:the unit of life', 7],
  ['its term had a slip', 'recieve:get', 'receive:get', 7],
  ['it gains its article', 'Blume:flower', 'die Blume, -n:flower', 7],
  ['it gains an answer', 'grey:a colour', 'grey/gray:dull', 7],
  ['it has no clue, and had a slip', 'osmossis:', 'osmosis:', 7],
  ['it is turned round', 'sol:sun', 'sun:sol', 7],
  ['another word has its clue', 'Hund:dog', 'perro:dog', undefined],
  ['a short word is much like it', 'cat:', 'car:', undefined],
])('a card is known again, or not, when %s', (_, before, after, id) => {
  const [old, card] = [before, after].map((text) => ({ term: text.split(':')[0], clue: text.split(':')[1] }));
  expect(keptIds([{ ...old, id: 7, position: 0 }], [card])).toEqual([id]);
});

test('cards with one term keep their own ids, and no id is given twice', () => {
  const bank = (clue: string, id = 0) => ({ term: 'bank', clue, id, position: id });
  const cards = [bank('a tilt'), bank('a row'), bank('of a river')];
  expect(keptIds([bank('of a river', 0), bank('for money', 1)], cards)).toEqual([1, undefined, 0]);
});
