import { expect, test } from 'vitest';
import { hangman } from '../../src/games/hangman/rules/game.js';
import { mastermind } from '../../src/games/mastermind/rules/game.js';
import { movesOf } from '../../src/games/rules/entries.js';
import { resultOf } from '../../src/games/rules/game.js';
import { query, storedGames } from '../support/stored.js';
import { labWithDataOf } from './stored-data.js';

test.each(['1.0.0', '1.1.0', '2.0.0'])(
  'the games of %s count in the league as if they were played today',
  async (release) => {
    const { lab } = await labWithDataOf(release);
    const games = await storedGames(
      lab.databaseUrl,
      `"kind" IN ('hangman', 'mastermind') AND "mode" <> 'practice' AND "challengeId" IS NULL AND "outcome" <> 'erased'`,
    );
    const boards = games.map(({ kind, setup, log }) =>
      ({ hangman, mastermind })[kind].replay(setup, movesOf(log)),
    );
    const stars = games.map((game, index) => resultOf(game, boards[index]).stars);
    expect(Math.max(...stars)).toBeGreaterThan(0);
    expect(games.map((game) => Number(game.stars))).toEqual(stars);

    const helped = await query(lab.databaseUrl, 'SELECT * FROM "Participant" WHERE "helped" = TRUE');
    expect(helped.map(({ gameId, userId }) => `${gameId} ${userId}`).sort()).toEqual(
      games.flatMap(({ id }, index) => boards[index].helpers.map((userId) => `${id} ${userId}`)).sort(),
    );
  },
);
