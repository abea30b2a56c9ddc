import { expect, test } from 'vitest';
import { drawSetup, parseWordsFile } from '../../../src/core/hangman/word-list.js';

test.each([
  ['cell gene enzyme', ['cell', 'gene', 'enzyme']],
  ['cell,gene, enzyme,\n', ['cell', 'gene', 'enzyme']],
  ['amino acid\ncell\n\nX-ray\n', ['amino acid', 'cell', 'x-ray']],
  ['a b c d\namino acid', ['a', 'b', 'c', 'd', 'amino', 'acid']],
  ['"amino acid",cell\ngene\tlipid', ['amino acid', 'cell', 'gene', 'lipid']],
  ['Café CAFE Straße', ['cafe', 'strasse']],
])('%j holds %j', (text, words) => {
  expect(parseWordsFile(text, 'It')).toEqual({ words, skipped: undefined });
});

test('entries that could not be guessed are skipped and named', () => {
  const { words, skipped } = parseWordsFile(`cell don't H2O 細胞 ${'a'.repeat(31)}`, 'It');
  expect(words).toEqual(['cell']);
  expect(skipped).toContain("Skipped 4 entries (“don't”, “H2O”, “細胞” and 1 more)");
});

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
