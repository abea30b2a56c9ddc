import { expect, test } from 'vitest';
import { drawSetup } from '../../../../src/games/hangman/rules/word-list.js';

test('a length is looked for at the difficulty, then in the whole list, and is otherwise explained', () => {
  const list = {
    words: ['ox', 'cat', 'yak', 'zebra'],
    graded: { easy: ['cat'], normal: ['zebra'], hard: ['yak'] },
  };
  const draw = (wish) => drawSetup(list, wish, () => 0);
  expect(draw({})).toEqual({ word: 'zebra', difficulty: 'normal' });
  expect(draw({ difficulty: 'hard', length: 3 })).toEqual({
    word: 'yak',
    difficulty: 'hard',
    lengthChosen: true,
  });
  expect(draw({ difficulty: 'easy', length: 2 })).toEqual({ word: 'ox', lengthChosen: true });
  expect(() => draw({ length: 4 })).toThrow('No word in the list has 4 letters; try 2, 3 or 5.');
});
