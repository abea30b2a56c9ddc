import { expect, test } from 'vitest';
import { builtInList } from '../../../../src/games/hangman/read/built-in.js';
import { hangman, type Move } from '../../../../src/games/hangman/rules/game.js';
import { reviewOf } from '../../../../src/games/hangman/rules/review.js';
import { alphabetIn, type Setup } from '../../../../src/games/hangman/rules/setup.js';
import { drawSetup, WORD_LANGUAGES } from '../../../../src/games/hangman/rules/word-list.js';
import { masked } from '../../../../src/language/spelling.js';
import { pick } from '../../../../src/random.js';
import { seeded } from '../../../support/random.js';

const stepsOf = (setup: Setup, moves: Move[]) =>
  hangman.replay(
    setup,
    moves.map((move) => ({ move })),
  ).steps;

test('a hit keeps the words with the letter in just those places, and a miss those without it', () => {
  const setup = { word: 'cat' };
  const moves = [
    { guess: 'a' },
    { guess: 'r' },
    { guess: '' },
    { guess: 'bat' },
    { hint: 't' },
    { guess: 'cat' },
  ];
  const list = ['bat', 'car', 'cab', 'hat', 'aah', 'baa', 'dog', 'cats'];
  const rows = reviewOf(setup, stepsOf(setup, moves), list);
  expect(rows.map(({ before, after, best }) => `${before} ${after} ${best.letter} ${best.words}`)).toEqual([
    '8 5 a 7',
    '5 4 c 3',
    '4 4 t 3',
    '4 3 t 3',
    '3 2 t 2',
    '2 1 c 1',
  ]);
});

test.each(WORD_LANGUAGES)(
  'in %s, the words that fit are those that would show the same board',
  (language) => {
    const [list, random] = [builtInList(language), seeded(language)];
    const setup = drawSetup(list, {}, random);
    const alphabet = alphabetIn(setup);
    const guesses = [
      ...new Set([1, 2, 3, 4].map((at) => pick([...(at % 2 ? alphabet.letters : setup.word)], random))),
    ];
    const words = list.words.filter(({ length }) => length === setup.word.length);
    const expected = guesses.map((_, at) => {
      const hidden = new Set([...alphabet.letters].filter((it) => !guesses.slice(0, at + 1).includes(it)));
      return words.filter((word) => masked(word, hidden, alphabet) === masked(setup.word, hidden, alphabet))
        .length;
    });
    const rows = reviewOf(
      setup,
      stepsOf(
        setup,
        guesses.map((guess) => ({ guess })),
      ),
      list.words,
    );
    expect(rows.map(({ after }) => after)).toEqual(expected);
  },
);
