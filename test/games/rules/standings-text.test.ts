import { expect, test } from 'vitest';
import { mastermind } from '../../../src/games/mastermind/rules/game.js';
import { standingsSheet } from '../../../src/games/rules/standings-text.js';

test('the standings file has a mean to two places, as the board has', () => {
  const row = { position: 1, rank: 1, userId: '1', name: 'Ann', value: 3, turns: 16 };
  const { rows } = standingsSheet([
    {
      kind: mastermind,
      by: 'wins',
      period: 'all',
      players: 2,
      rows: [row, { ...row, turns: 0 }],
      own: undefined,
    },
  ]);
  expect(rows.map((cells) => cells.at(-1))).toEqual([5.33, null]);
});
