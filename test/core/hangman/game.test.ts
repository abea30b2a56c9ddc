import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawHint, hangman, isRepeat, parseGuess } from '../../../src/core/hangman/game.js';
import { gallows, progress } from '../../../src/core/hangman/sentences.js';
import { parseHostedWord } from '../../../src/core/hangman/word-list.js';
import { ALPHABET } from '../../../src/core/hangman/word.js';
import { seeded } from '../../support/random.js';

/** The board after each input. */
function boards(word: string, inputs: Iterable<string>) {
  const moves = [];
  return [...inputs].map(parseGuess).map((guess) => {
    if (!isRepeat(hangman.replay({ word }, moves), guess)) moves.push({ move: { guess } });
    return hangman.replay({ word }, moves);
  });
}

test.each([
  ['age', [...'aeerog'], [6, 6, 6, 5, 3, 3], 'won', 9],
  ['an', [...'an'], [6, 6], 'won', 12],
  ['queen', ['QUEEN'], [6], 'won', 24],
  ['age', ['y', 'É', 'x'], [5, 5, 4], 'open', 0],
  ['age', ['ape', 'ape', 'ages', '?', '?'], [5, 5, 4, 3, 2], 'open', 0],
  ['age', [...'xiou'], [5, 3, 1, 0], 'lost', 0],
  ['amino acid', ['fatty acid', 'fattyacid'], [5, 5], 'open', 0],
  ['amino acid', ['amino-acid'], [6], 'won', 42],
])('on “%s”, %j leaves %j', (word, inputs, left, outcome, score) => {
  const played = boards(word, inputs);
  expect(played.map(({ guessesLeft }) => guessesLeft)).toEqual(left);
  expect(played.at(-1)).toMatchObject({ outcome, score });
});

test('a hidden letter is an underscore and a space', () => {
  expect(progress(boards('queen', 'qe')[1])).toBe('q_ ee_ ');
});

test('the figure gains a part with each guess lost', () => {
  const drawings = boards('age', 'bcdfhj').map((board) =>
    gallows(board)
      .join('')
      .replace(/[^O|/\\]/g, ''),
  );
  expect(drawings.map(({ length }) => length)).toEqual([4, 5, 6, 7, 8, 9]);
});

test('a hint reveals a hidden letter, never the last, once', () => {
  const random = seeded('hints');
  const hintAfter = (...moves) =>
    drawHint(
      { word: 'queen' },
      hangman.replay(
        { word: 'queen' },
        moves.map((move) => ({ move })),
      ),
      random,
    );
  const guesses = (letters: string) => [...letters].map((guess) => ({ guess }));
  expect(new Set(Array.from({ length: 40 }, () => hintAfter(...guesses('qe')).hint))).toEqual(new Set('un'));
  expect(() => hintAfter(...guesses('qun'))).toThrow('never gives away the last');
  expect(() => hintAfter({ hint: 'q' })).toThrow('one hint');
});

test('whatever text is taken as a secret can be won with the 26 letters', () => {
  const unit = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(..."abzÉßøñ -–'") },
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 8 }), (text) => {
      let word: string;
      try {
        ({ word } = parseHostedWord(text, () => false));
      } catch {
        return fc.pre(false);
      }
      const final = boards(
        word,
        ALPHABET.filter((letter) => word.includes(letter)),
      ).at(-1);
      expect(word).toMatch(/^[a-z][a-z -]*$/);
      expect(final).toMatchObject({ outcome: 'won', shown: word });
    }),
    { numRuns: 300 },
  );
});
