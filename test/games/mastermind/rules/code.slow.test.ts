import { expect, test } from 'vitest';
import { english } from '../../../../src/language/say.js';
import { clueFor, drawCode, LEVELS, parseCode } from '../../../../src/games/mastermind/rules/code.js';
import { replyTo } from '../../../../src/games/mastermind/rules/game.js';
import { seeded } from '../../../support/random.js';
import { clueByHand, everyCode } from './second-opinion.js';

test.each([
  ['RYGY', 'GRGY', 2, 1],
  ['RYGY', 'YBBB', 0, 1],
  ['RYGY', 'BRRR', 0, 1],
  ['PBOY', 'GGGG', 0, 0],
  ['PBOY', 'YYYY', 1, 0],
  ['PBOY', 'YOYO', 0, 2],
  ['PBOY', 'PPYO', 1, 2],
  ['PBOY', 'POYB', 1, 3],
  ['PBOY', 'PBOY', 4, 0],
])('against %s, %s earns %i black and %i white', (secret, guess, black, white) => {
  expect(clueFor(secret, guess)).toEqual({ black, white });
});

test('all 1,296 × 1,296 clues agree with a second implementation', () => {
  const codes = everyCode();
  expect(codes).toHaveLength(1296);
  for (const secret of codes) {
    const wrong = codes.filter((guess) => {
      const [ours, theirs] = [clueFor(secret, guess), clueByHand(secret, guess)];
      return ours.black !== theirs.black || ours.white !== theirs.white;
    });
    expect(wrong, secret).toEqual([]);
  }
});

test('a clue is put into words, with the right plurals', () => {
  expect(english(replyTo({ guess: 'PPYO', black: 1, white: 2 }))).toBe(
    'Not quite. You get 1 black peg, 2 white pegs.',
  );
  expect(english(replyTo({ guess: 'YBBB', black: 0, white: 1 }))).toBe(
    'Not quite. You get 0 black pegs, 1 white peg.',
  );
  expect(english(replyTo({ guess: 'PBOY', black: 4, white: 0 }))).toBe('You win!');
});

test.each([
  'RGBY',
  'rgby',
  ' r g b y ',
  'R,G,B,Y',
  'red green blue yellow',
  'Red, g, BLUE, y',
  '🔴🟢🔵🟡',
  '🟥 🟩 🟦 🟨',
])('%s is RGBY', (text) => expect(parseCode(text, LEVELS.classic)).toBe('RGBY'));

test.each([
  ['', 'has 0 pegs'],
  ['RGB', 'has 3 pegs'],
  ['RGBYR', 'has 5 pegs'],
  ['RGBT', 'not one of my colours'],
  ['red green blue pink', 'not one of my colours'],
  ['grey', 'not one of my colours'],
  ['1234', 'not one of my colours'],
])('“%s” is no classic guess: it %s', (text, cause) => {
  expect(() => parseCode(text, LEVELS.classic)).toThrow(cause);
});

test('the hard level has two more colours and a fifth peg', () => {
  expect(parseCode('tan cyan R 💠 🟤', LEVELS.hard)).toBe('TCRCT');
});

test.each([
  ['easy', 360],
  ['classic', 1296],
] as const)('the %s level draws each of its %i codes', (level, codes) => {
  const random = seeded(level);
  const drawn = new Set(Array.from({ length: 20 * codes }, () => drawCode(LEVELS[level], random)));
  const allowed = everyCode().filter((code) => level === 'classic' || new Set(code).size === 4);
  expect([...drawn].sort()).toEqual(allowed.sort());
});
