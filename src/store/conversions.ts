// The parts of migrations that SQL cannot do. Each runs after its migration's SQL, in the same transaction.
import { CARD_BYTES } from '../core/deck/deck.js';
import { makeSource, parseSource } from '../core/deck/source.js';
import type { Session } from './access.js';
import { literal } from './statement.js';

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
};
