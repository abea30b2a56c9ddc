// The parts of migrations that SQL cannot do. Each runs after its migration's SQL, in the same transaction.
import { challengeKey } from '../core/challenge/challenge.js';
import { CARD_BYTES } from '../core/deck/deck.js';
import { makeSource, parseSource } from '../core/deck/source.js';
import { type Entry, movesOf } from '../core/game/entries.js';
import { type Move, readAs, slipOf } from '../core/questions/game.js';
import type { Question } from '../core/questions/question.js';
import type { Session } from './access.js';
import { literal } from './statement.js';

const PAGE = 1000;

/** Runs the statement that `change` gives for each row that a query finds, a page at a time in the order of their ids. */
async function changeEach<Row extends { id: string }>(
  session: Session,
  query: string,
  change: (row: Row) => string,
): Promise<void> {
  for (let after = ''; ;) {
    const rows = await session.rows<Row>(`${query} AND "id" > ${literal(after)} ORDER BY "id" LIMIT ${PAGE}`);
    const last = rows.at(-1);
    if (!last) return;
    await session.run(rows.map((row) => `${change(row)} WHERE "id" = ${literal(row.id)}`).join(';'));
    after = last.id;
  }
}

/** Release 1.1.0 stored only what was typed. Its verdicts stand: every answer was wrong but the last of a game that was won. */
function withVerdicts(row: Record<'id' | 'setup' | 'log' | 'outcome', string>): string {
  const [question, log] = [JSON.parse(row.setup) as Question, JSON.parse(row.log) as Entry<Move>[]];
  const wrongMoves = movesOf(log).slice(0, row.outcome === 'won' ? -1 : undefined);
  const slips = wrongMoves.map(({ move }) => {
    const wrong = { read: readAs(question, move.answer), slip: slipOf(question, move.answer) ?? 'other' };
    return Object.assign(move, { wrong }).wrong.slip;
  });
  return `UPDATE "Game" SET "log" = ${literal(JSON.stringify(log))}, "slips" = ${literal(slips.join(' '))}`;
}

async function storeMarks(session: Session): Promise<void> {
  await changeEach(
    session,
    `SELECT "id", "setup", "log", "outcome" FROM "Game"
    WHERE "kind" = 'quadratic' AND "turns" > CASE WHEN "outcome" = 'won' THEN 1 ELSE 0 END`,
    withVerdicts,
  );
  await changeEach<{ id: string; name: string }>(
    session,
    `SELECT "id", "name" FROM "Challenge" WHERE "name" <> ''`,
    ({ name }) => `UPDATE "Challenge" SET "key" = ${literal(challengeKey(name))}`,
  );
}

/** Release 1.1.0 kept sources uncut, so they are read one at a time. */
async function measureDecks(session: Session): Promise<void> {
  for (const { id } of await session.rows<{ id: string }>('SELECT "deckId" AS id FROM "DeckSource"')) {
    const where = `WHERE "deckId" = ${literal(id)}`;
    for (const { json } of await session.rows<{ json: string }>(`SELECT "json" FROM "DeckSource" ${where}`))
      await session.run(
        `UPDATE "DeckSource" SET "json" = ${literal(makeSource(parseSource(json)))} ${where}`,
      );
  }
  await session.run(`
    UPDATE "Deck" SET "bytes" = "size" * ${CARD_BYTES}
      + COALESCE((SELECT SUM(octet_length("term" || "clue")) FROM "Card" WHERE "deckId" = "Deck"."id"), 0)
      + COALESCE((SELECT octet_length("json") FROM "DeckSource" WHERE "deckId" = "Deck"."id"), 0)`);
}

/** What to do after each migration that needs more than its SQL. */
export const CONVERSIONS: Readonly<Record<string, (session: Session) => Promise<void>>> = {
  '20261230063000_deck_quotas': measureDecks,
  '20261230064500_stored_marks': storeMarks,
};
