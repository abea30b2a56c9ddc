import type { Session } from '../../database/access.js';
import { pagesOf } from '../../database/change-each.js';
import type { Provider } from '../../database/location.js';
import { literal } from '../../database/statement.js';
import { type LogEntry, movesOf } from '../rules/entries.js';
import { hangman, type HangmanBoard, type Move } from './rules/game.js';
import type { Setup } from './rules/setup.js';

const boardOf = (setup: string, log = '[]'): HangmanBoard =>
  hangman.replay(JSON.parse(setup) as Setup, movesOf(JSON.parse(log) as LogEntry<Move>[]));

async function insert(session: Session, table: string, rows: readonly string[]): Promise<void> {
  if (rows.length > 0) await session.run(`INSERT INTO ${table} VALUES ${rows.join()}`);
}

/** A score is the guesses left times the word's different letters, so each word is read once, and no log is. */
async function starRankedWins(session: Session, provider: Provider): Promise<void> {
  const wins = `"kind" = 'hangman' AND "outcome" = 'won' AND "ranked" = TRUE`;
  const found = await session.rows<{ setup: string }>(`SELECT DISTINCT "setup" FROM "Game" WHERE ${wins}`);
  if (found.length === 0) return;
  const letters = literal(
    JSON.stringify(Object.fromEntries(found.map(({ setup }) => [setup, boardOf(setup).distinct]))),
  );
  // PostgreSQL writes a table anew much faster than it updates most of its rows, and then has no dead ones to keep.
  await session.run(
    provider === 'postgresql'
      ? `ALTER TABLE "Game" ALTER "stars" TYPE INTEGER
        USING CASE WHEN ${wins} THEN "score" / (${letters}::JSONB ->> "setup")::INTEGER - 1 ELSE "stars" END`
      : `WITH words AS MATERIALIZED (SELECT key, value FROM json_each(${letters}))
        UPDATE "Game" SET "stars" = "score" / value - 1 FROM words WHERE key = "setup" AND ${wins}`,
  );
}

/** All is gathered first, since an update for each page could read the whole of its table each time. */
async function creditRounds(session: Session): Promise<void> {
  await session.run(`
    CREATE TEMPORARY TABLE starred (game TEXT, earned INTEGER);
    CREATE TEMPORARY TABLE helpers (game TEXT, who TEXT)`);
  const query = `SELECT "id", "setup", "log" FROM "Game" WHERE "kind" = 'hangman' AND "mode" IN ('channel', 'host')`;
  for await (const rounds of pagesOf<Record<'id' | 'setup' | 'log', string>>(session, query)) {
    const boards = rounds.map(({ id, setup, log }) => ({ id: literal(id), ...boardOf(setup, log) }));
    const starred = boards.flatMap(({ id, stars = 0, unranked }) =>
      stars > 0 && !unranked ? `(${id}, ${stars})` : [],
    );
    const helpers = boards.flatMap(({ id, helpers = [] }) =>
      helpers.map((who) => `(${id}, ${literal(who)})`),
    );
    await insert(session, 'starred', starred);
    await insert(session, 'helpers', helpers);
  }
  await session.run(`
    UPDATE "Game" SET "stars" = earned FROM starred WHERE "id" = game;
    UPDATE "Participant" SET "helped" = TRUE FROM helpers WHERE "userId" = who AND "gameId" = game;
    DROP TABLE starred;
    DROP TABLE helpers`);
}

/** Stores, for the games of earlier releases, how well each was won and who helped in each round. */
export async function storeHangmanStars(session: Session, provider: Provider): Promise<void> {
  await creditRounds(session);
  await starRankedWins(session, provider);
}
