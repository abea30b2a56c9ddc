import type { Session } from '../../../database/access.js';
import { literal } from '../../../database/statement.js';
import { CARD_BYTES } from '../rules/deck.js';
import { bounded, makeSource, parseSource } from '../rules/source.js';

/** Cuts each deck's source to size, and counts its bytes. An uncut one can be huge, so they are read one at a time. */
export async function measureDecks(session: Session): Promise<void> {
  for (const { id } of await session.rows<{ id: string }>('SELECT "deckId" AS id FROM "DeckSource"')) {
    const where = `WHERE "deckId" = ${literal(id)}`;
    for (const { json } of await session.rows<{ json: string }>(`SELECT "json" FROM "DeckSource" ${where}`))
      await session.run(
        `UPDATE "DeckSource" SET "json" = ${literal(makeSource(bounded(parseSource(json))))} ${where}`,
      );
  }
  await session.run(`
    UPDATE "Deck" SET "bytes" = "size" * ${CARD_BYTES}
      + COALESCE((SELECT SUM(octet_length("term" || "clue")) FROM "Card" WHERE "deckId" = "Deck"."id"), 0)
      + COALESCE((SELECT octet_length("json") FROM "DeckSource" WHERE "deckId" = "Deck"."id"), 0)`);
}
