import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawHint, hangman, isRepeat } from '../../../../src/games/hangman/rules/game.js';
import { parseGuess } from '../../../../src/games/hangman/rules/guess.js';
import { parseHostedWord } from '../../../../src/games/hangman/rules/hosted-word.js';
import { gallows, progress } from '../../../../src/games/hangman/rules/sentences.js';
import { alphabetIn, setupOf } from '../../../../src/games/hangman/rules/setup.js';
import { seeded } from '../../../support/random.js';

const secret = (term: string, language = 'en', clue = '') => setupOf({ term, clue }, language);

/** The board after each input. */
function boards(word, inputs: Iterable<string>) {
  const setup = typeof word === 'string' ? { word } : word;
  const moves = [];
  return [...inputs].map((input) => {
    const move = parseGuess(input, setup);
    if (!isRepeat(setup, hangman.replay(setup, moves), move)) moves.push({ move });
    return hangman.replay(setup, moves);
  });
}

test.each([
  ['age', [...'aeerog'], [6, 6, 6, 5, 3, 3], 'won', 9],
  ['an', [...'an'], [6, 6], 'won', 12],
  ['queen', ['QUEEN'], [6], 'won', 24],
  ['age', ['y', 'É', 'x'], [5, 5, 4], 'open', 0],
  ['age', ['ape', 'ape', 'ages', '?', '?', '!', 'ages'], [5, 5, 4, 3, 3, 2, 2], 'open', 0],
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
      hangman.replay(
        { word: 'queen' },
        moves.map((move) => ({ move })),
      ),
      random,
    );
  const guesses = (letters: string) => [...letters].map((guess) => ({ guess }));
  expect(new Set(Array.from({ length: 40 }, () => hintAfter(...guesses('qe')).hint))).toEqual(new Set('un'));
  expect(() => hintAfter(...guesses('qun'))).toThrow('never gives away the last');
  expect(() => hintAfter({ hint: 'q' })).toThrow('only hint');
});

test.each([
  ['año', 'es', ['n', 'Á', 'ñ', 'o'], [5, 5, 5, 5], 'won'],
  ['año', 'es', ['ano', 'año'], [5, 5], 'won'],
  ['Größe', 'de', ['s', 'ö', 'o', 'ß', 'ä'], [5, 5, 5, 5, 3], 'open'],
  ['Größe', 'de', ['GROSSE'], [6], 'won'],
  ['їжак', 'uk', ['і', 'й', 'Ї', 'ЇЖАК'], [4, 3, 3, 3], 'won'],
  ['λόγος', 'el', ['ς', 'Σ', 'ω', 'λογοσ'], [6, 6, 4, 4], 'won'],
  ['細胞', 'ja', ['猫', '細', '胞'], [5, 5, 5], 'won'],
  ['l’eau', 'fr', ['y', "l'eau"], [4, 4], 'won'],
  ['CO2', 'en', ['2', 'co3', 'CO₂'], [5, 4, 4], 'won'],
  ['H2', 'en', ['h2'], [6], 'won'],
  ['ぶた', 'ja', ['ふた', 'ぷた', 'ふ', 'た', 'ぶ'], [5, 4, 3, 3, 3], 'won'],
  ['ふた', 'und', ['ぶた', 'フタ'], [5, 5], 'won'],
  ['ブタ', 'ja', ['ﾌﾀ', 'ﾌﾞﾀ'], [5, 5], 'won'],
  ['ぶた', 'ja', ['ふ\u3099た'], [6], 'won'],
  ['びょういん', 'ja', ['びよういん'], [5], 'open'],
  ['फूल', 'hi', ['फल', 'फुल', 'फल', 'फूल।'], [5, 4, 4, 4], 'won'],
  ['फल', 'hi', ['फूल', 'फू', 'फ', 'ल'], [5, 4, 4, 4], 'won'],
  ['फूल', 'und', ['फि', 'फू', 'फ', 'ल'], [5, 5, 5, 5], 'won'],
  ['माँ', 'hi', ['मा', 'माँ'], [5, 5], 'won'],
  ['ข้าว', 'th', ['ขาว', 'ข่าว', 'ข้าว'], [5, 4, 4], 'won'],
  ['น้ำ', 'th', ['นา', 'นำ', 'น', 'ำ'], [5, 4, 4, 4], 'won'],
  ['பால்', 'ta', ['பல்', 'பால்'], [5, 5], 'won'],
  ['葛\u{E0100}飾', 'ja', ['葛飾'], [6], 'won'],
  ['їжак', 'und', ['іжак', 'їжак'], [5, 5], 'won'],
  ['ґрати', 'und', ['грати'], [5], 'open'],
  ['мой', 'ru', ['мои', 'мо́й'], [5, 5], 'won'],
  ['ёж', 'ru', ['еж'], [6], 'won'],
  ['año', 'und', ['ano'], [6], 'won'],
  ['שָׁלוֹם', 'he', ['שלום'], [6], 'won'],
  ['el año', 'es', ['El ano.', 'el ano', 'El año.'], [5, 5, 5], 'won'],
  ['qué', 'es', ['¿q?', '¿que?'], [6, 6], 'won'],
  ['¿Qué tal?', 'es', ['que tal'], [6], 'won'],
  ['Größe', 'de', ['„grosse“!'], [6], 'won'],
  ['eau', 'fr', ['« eau » !'], [6], 'won'],
  ['age', 'en', ['a.', '"age"'], [6, 6], 'won'],
  ['猫', 'ja', ['「猫」。'], [6], 'won'],
  ['C++', 'en', ['c++.'], [6], 'won'],
])('on “%s” in %s, %j leaves %j', (term, language, inputs, left, outcome) => {
  const played = boards(secret(term, language), inputs);
  expect(played.map(({ guessesLeft }) => guessesLeft)).toEqual(left);
  expect(played.at(-1).outcome).toBe(outcome);
});

test('a look-alike from another alphabet is not played', () => {
  expect(() => parseGuess('i', secret('кіт', 'uk'))).toThrow('I is not in this round’s alphabet');
});

test('a mark alone is not played', () => {
  expect(() => parseGuess('ू', secret('फूल', 'hi'))).toThrow('tone mark alone is not played');
});

test('a hidden letter hides its marks', () => {
  expect(boards(secret('फूल', 'hi'), 'ल')[0].shown).toBe('_ल');
  expect(boards(secret('ぶた', 'ja'), 'た')[0].shown).toBe('_た');
});

test.each([
  ['ぶた', 'ふた', 'た', '_た'],
  ['फूल', 'फल', 'ल', '_ल'],
  ['น้ำ', 'นา', 'น', 'น้_'],
])('a round of “%s” that was stored as “%s” plays as it did', (term, word, letter, shown) => {
  const setup = { word, term, alphabet: { language: 'und', letters: '', vowels: '' } };
  expect(hangman.replay(setup, [{ move: { guess: word } }]).outcome).toBe('won');
  expect(hangman.replay(setup, [{ move: { guess: letter } }]).shown).toBe(shown);
  expect(boards(setup, [term])[0].outcome).toBe('won');
  expect(boards(setup, word).at(-1)).toMatchObject({ outcome: 'won', guessesLeft: 6 });
});

test('invalid guesses that were stored with no text each cost, as they did', () => {
  expect(
    hangman.replay({ word: 'age' }, [{ move: { guess: '' } }, { move: { guess: '' } }]).guessesLeft,
  ).toBe(4);
});

test.each([
  ['Größe', 'de', 'GROSSE', true],
  ['Größe', 'de', 'es ist die größe!', true],
  ['Größe', 'de', 'Grüße', false],
  ['їжак', 'uk', 'Ї Ж А К', true],
  ['CO2', 'en', 'co2', true],
  ['फूल', 'hi', 'यह फूल है', true],
  ['फूल', 'hi', 'फल', false],
  ['age', 'en', 'page', false],
])('“%s” in %s is given away by “%s”: %s', (term, language, text, given) => {
  expect(hangman.givesAway(secret(term, language), text)).toBe(given);
});

test('a clue does not hold its own term', () => {
  expect(secret('art', 'en', 'Art is part of (art) class').clue).toBe('… is part of (…) class');
});

test('whatever text is taken as a secret can be won with its keyboard, and is then shown as written', () => {
  const unit = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(..."abzÉßøñœ -–'2жЇωΣぶふफूข้ำ?") },
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 8 }), (text) => {
      let setup;
      try {
        setup = parseHostedWord(text, () => false);
      } catch {
        return fc.pre(false);
      }
      const keys = [...(alphabetIn(setup).letters || setup.word.match(/\p{L}/gu))];
      const final = boards(
        setup,
        keys.filter((letter) => setup.word.includes(letter)),
      ).at(-1);
      expect(hangman.replay(setup, []).shown).toContain('_');
      expect(final).toMatchObject({ outcome: 'won', guessesLeft: 6, shown: setup.term ?? setup.word });
      expect(boards(setup, [text])[0].outcome).toBe('won');
    }),
    { numRuns: 1000 },
  );
});
