import { expect, test } from 'vitest';
import { parseLocation } from '../../src/database/location.js';
import { migrate } from '../../src/database/migrate.js';
import { inSession } from '../../src/database/session.js';
import { literal } from '../../src/database/statement.js';
import { hangman } from '../../src/games/hangman/rules/game.js';
import { mastermind } from '../../src/games/mastermind/rules/game.js';
import { movesOf } from '../../src/games/rules/entries.js';
import { resultOf } from '../../src/games/rules/game.js';
import { migrationsFor } from '../../src/migrations.js';
import { freshDatabase } from '../support/database.js';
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

test('a win of 1.1.0 gets its stars, whatever its clue holds', async () => {
  const url = await freshDatabase();
  const location = parseLocation(url);
  const migrations = migrationsFor(location.provider);
  await migrate(location, migrations.slice(0, 6));
  const setups = [
    { word: 'cell', clue: `the body's "unit"` },
    { word: 'protein', clue: 'a\\b\n$.c[0]' },
    { word: 'gene', clue: '🧬 \ud83e \0' },
  ];
  const games = setups.map(
    (setup, at) =>
      `('${at}', 'slot', ${at}, 1, 'hangman', 'solo', '1', '2', 'Ann', FALSE, ${literal(JSON.stringify(setup))}, '[]', 'won', TRUE, 7, ${[18, 21, 12][at]})`,
  );
  await inSession(location, (session) =>
    session.run(`
      INSERT INTO "Game" ("id", "slot", "number", "version", "kind", "mode", "serverId", "userId", "name", "private",
        "setup", "log", "outcome", "ranked", "turns", "score") VALUES ${games.join()}`),
  );
  await migrate(location, migrations);
  expect((await storedGames(url)).map(({ stars }) => Number(stars))).toEqual([5, 2, 3]);
});
