import { expect, test } from 'vitest';
import { hangman } from '../../../src/games/hangman/rules/game.js';
import { english } from '../../../src/language/say.js';
import { leaderboardPage } from '../../../src/games/views/leaderboard.js';

const standing = (position: number, name = `P${position}`) => ({
  position,
  rank: position,
  userId: name,
  name,
  value: 99 - position,
  turns: 0,
});

/** The names on a page, as the player at position `own` sees it. */
function names(rows: ReturnType<typeof standing>[], own: number) {
  const standings = {
    kind: hangman,
    by: 'score',
    period: 'all',
    players: 40,
    rows,
    own: standing(own),
  } as const;
  const table = leaderboardPage(
    english,
    { ranked: [hangman] },
    standings,
    'Ann',
  ).embeds[0].data.description!.split('```')[1];
  return table
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('  ').at(-1));
}

test.each([
  ['above the page', 3, ['P11', 'P12']],
  ['on the page', 12, ['P11', 'P12']],
  ['next after the page', 13, ['P11', 'P12', 'P13']],
  ['far below the page', 30, ['P11', 'P12', '…', 'P30']],
])('a player %s sees their own row only where it belongs', (_, own, expected) => {
  expect(names([standing(11), standing(12)], own)).toEqual(expected);
});

test.each([
  ['x'.repeat(19), 'x'.repeat(19)],
  ['x'.repeat(20), `${'x'.repeat(18)}…`],
  ['山'.repeat(9), '山'.repeat(9)],
  ['山'.repeat(10), `${'山'.repeat(9)}…`],
  ['❌'.repeat(12), `${'❌'.repeat(9)}…`],
])('the name %s takes at most the 19 columns that a phone has left for it', (name, shown) => {
  expect(names([standing(1, name)], 1)).toEqual([shown]);
});
