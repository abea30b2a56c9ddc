import { expect, test } from 'vitest';
import { mark } from '../../../../src/games/quiz/rules/marking.js';
import { acceptedFor } from '../../../../src/games/quiz/rules/question.js';

test.for([
  ['die Blume, -n', ' Die  blume. ', 'right'],
  ['die Blume, -n', 'die Blume, -n', 'right'],
  ['die Blume, -n', 'der Blume', 'wrong'],
  ['die Blume, -n', 'die Blune', 'letter'],
  ['grey/gray', 'gray', 'right'],
  ['(sich) freuen', 'freuen', 'right'],
  ['(sich) freuen', 'sich frueen', 'letter'],
  ['¿Cómo estás?', 'cómo estás', 'right'],
  ['¿Cómo estás?', 'como estas', 'accent'],
  ['l’école', "l'école", 'right'],
  ['Straße', 'Strasse', 'accent'],
  ['Bäume', 'Baeume', 'accent'],
  ['schon', 'schön', 'accent'],
  ['house', 'hous', 'letter'],
  ['house', 'housse', 'letter'],
  ['house', 'hose s', 'wrong'],
  ['cat', 'car', 'wrong'],
  ['vitamin B12', 'vitamin B13', 'wrong'],
  ['km/h', 'km', 'wrong'],
  ['コーヒー', 'ｺｰﾋｰ', 'right'],
  ['ありがとう。', 'ありがとう', 'right'],
  ['ぶた', 'ふた', 'accent'],
  ['学生', '先生', 'wrong'],
  ['cat', '?', 'wrong'],
])('for the term %j, %j is marked %s', ([term, typed, verdict]) => {
  expect(mark(typed, acceptedFor({ term, clue: '' }, 'term')).verdict).toBe(verdict);
});

test.for([
  ['big, very large', 'very large', 'right'],
  ['big; tall', 'tall', 'right'],
  ['a cell part that makes energy, mostly', 'mostly', 'wrong'],
])('for the clue %j, %j is marked %s', ([clue, typed, verdict]) => {
  expect(mark(typed, acceptedFor({ term: 'x', clue }, 'clue')).verdict).toBe(verdict);
});
