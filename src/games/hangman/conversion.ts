import type { Session } from '../../database/access.js';
import { pagesOf } from '../../database/change-each.js';
import { literal } from '../../database/statement.js';
import { type LogEntry, movesOf } from '../rules/entries.js';
import { hangman, type HangmanBoard, type Move } from './rules/game.js';
import type { Setup } from './rules/setup.js';

const PAGE = 2000;

const boardOf = (setup: string, log = '[]'): HangmanBoard =>
  hangman.replay(JSON.parse(setup) as Setup, movesOf(JSON.parse(log) as LogEntry<Move>[]));

/** A score is the guesses left times the word's different letters, so each word is read once, and no log is. */
async function starRankedWins(session: Session): Promise<void> {
  const wins = `"kind" = 'hangman' AND "outcome" = 'won' AND "ranked" = TRUE`;
  const words = await session.rows<{ setup: string }>(`SELECT DISTINCT "setup" FROM "Game" WHERE ${wins}`);
  await session.run('CREATE TEMPORARY TABLE words (word TEXT, letters INTEGER)');
  for (let from = 0; from < words.length; from += PAGE) {
    const page = words.slice(from, from + PAGE);
    const values = page.map(({ setup }) => `(${literal(setup)}, ${boardOf(setup).distinct})`);
    await session.run(`INSERT INTO words VALUES ${values.join()}`);
  }
  await session.run(`
    UPDATE "Game" SET "stars" = "score" / letters - 1 FROM words WHERE word = "setup" AND ${wins};
    DROP TABLE words`);
}

async function creditRounds(session: Session): Promise<void> {
  const query = `SELECT "id", "setup", "log" FROM "Game" WHERE "kind" = 'hangman' AND "mode" IN ('channel', 'host')`;
  for await (const rounds of pagesOf<Record<'id' | 'setup' | 'log', string>>(session, query)) {
    const boards = rounds.map(({ id, setup, log }) => ({ id: literal(id), ...boardOf(setup, log) }));
    const stars = boards.flatMap(({ id, stars = 0, unranked }) =>
      stars > 0 && !unranked ? `(${id}, ${stars})` : [],
    );
    const helpers = boards.flatMap(({ id, helpers = [] }) =>
      helpers.map((who) => `(${literal(who)}, ${id})`),
    );
    if (stars.length > 0)
      await session.run(`
        WITH found (game, earned) AS (VALUES ${stars.join()}) UPDATE "Game" SET "stars" = earned FROM found WHERE "id" = game`);
    if (helpers.length > 0)
      await session.run(`
        WITH found (who, game) AS (VALUES ${helpers.join()})
        UPDATE "Participant" SET "helped" = TRUE FROM found WHERE "userId" = who AND "gameId" = game`);
  }
}

/** Stores, for the games of earlier releases, how well each was won and who helped in each round. */
export async function storeHangmanStars(session: Session): Promise<void> {
  await starRankedWins(session);
  await creditRounds(session);
}
