import { expect, test } from 'vitest';
import { drawCode, LEVELS } from '../../../../src/games/mastermind/rules/code.js';
import { hintFor, reviewOf } from '../../../../src/games/mastermind/rules/solver.js';
import { seeded } from '../../../support/random.js';
import { clueByHand, everyCode } from './second-opinion.js';

const rowFor = (secret: string, guess: string) => ({ guess, ...clueByHand(secret, guess) });

/** How many guesses each secret takes by hints alone. Secrets with the same clues so far share a hint. */
function guessesByHints(rules, secrets: string[], rows = []): number[] {
  const { hint } = hintFor({ rules, rows });
  const groups = new Map<string, string[]>();
  for (const secret of secrets) {
    const key = JSON.stringify(rowFor(secret, hint));
    groups.set(key, [...(groups.get(key) ?? []), secret]);
  }
  return [...groups].flatMap(([key, group]) =>
    group[0] === hint ? rows.length + 1 : guessesByHints(rules, group, [...rows, JSON.parse(key)]),
  );
}

test('hints alone solve all 1,296 classic codes in at most 5,668 guesses', () => {
  const guesses = guessesByHints(LEVELS.classic, everyCode());
  expect(guesses).toHaveLength(1296);
  expect(guesses.reduce((sum, each) => sum + each)).toBeLessThanOrEqual(5668);
  expect(Math.max(...guesses)).toBeLessThanOrEqual(6);
});

test.each(['easy', 'hard'] as const)('hints alone win at the %s level', (level) => {
  const random = seeded(level);
  const secrets = new Set(Array.from({ length: 20 }, () => drawCode(LEVELS[level], random)));
  expect(Math.max(...guessesByHints(LEVELS[level], [...secrets]))).toBeLessThanOrEqual(LEVELS[level].guesses);
});

test('at the hard level, a hint counts the same codes as a plain search', () => {
  const codes = everyCode(5, 'RGBYPOTC');
  const random = seeded('fits');
  const draw = () => drawCode(LEVELS.hard, random);
  for (const [secret, guess] of [
    ['CCCCC', 'CCCCR'],
    ['TTTTR', 'TTTTT'],
    ['RGBYP', 'GBYPR'],
    [draw(), draw()],
    [draw(), draw()],
  ]) {
    const row = rowFor(secret, guess);
    const fits = codes
      .map((code) => clueByHand(code, guess))
      .filter(({ black, white }) => black === row.black && white === row.white);
    expect(hintFor({ rules: LEVELS.hard, rows: [row] }).fits).toBe(fits.length);
  }
});

test('a review gives the codes before and after, the clue contradicted, and the hint', () => {
  const rows = ['GGGG', 'YYYY', 'YOYO', 'PPYO', 'PBOY'].map((guess) => rowFor('PBOY', guess));
  const review = reviewOf({ rules: LEVELS.classic, rows });
  // No green leaves 5⁴ codes, and then exactly one yellow leaves 4 × 4³.
  expect(review.slice(0, 2)).toMatchObject([
    { before: 1296, after: 625 },
    { before: 625, after: 256 },
  ]);
  expect(review.at(-1).after).toBe(1);
  expect(review.map(({ contradicts }) => contradicts)).toEqual([undefined, undefined, 2, 3, undefined]);
  expect(review.map(({ hint }) => hint)).toEqual(
    rows.map((_, turn) => hintFor({ rules: LEVELS.classic, rows: rows.slice(0, turn) }).hint),
  );
});
