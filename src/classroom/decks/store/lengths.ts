import type { Session } from '../../../database/access.js';
import { literal } from '../../../database/statement.js';
import { acceptedAnswers } from '../rules/answers.js';
import { lengthOf } from '../rules/cards.js';

/** Measures stored cards by their first answers, which are what Hangman plays, and counts each length's cards again. */
export async function measureFirstAnswers(session: Session): Promise<void> {
  const decks = await session.rows<{ id: string; language: string }>('SELECT "id", "language" FROM "Deck"');
  for (const deck of decks) {
    const inDeck = `"deckId" = ${literal(deck.id)}`;
    const cards = await session.rows<{ id: number; term: string; length: number }>(
      `SELECT "id", "term", "length" FROM "Card" WHERE ${inDeck}`,
    );
    const updates = cards.flatMap(({ id, term, length }) => {
      const now = acceptedAnswers(term)[0] === term ? length : lengthOf(term, deck.language);
      return typeof now === 'number' && now !== length
        ? `UPDATE "Card" SET "length" = ${now} WHERE ${inDeck} AND "id" = ${id};`
        : [];
    });
    if (updates.length === 0) continue;
    await session.run(`${updates.join('\n')}
      UPDATE "Card" SET "nthOfLength" = counted.nth FROM (
        SELECT "id", ROW_NUMBER() OVER (PARTITION BY "length" ORDER BY "position") - 1 AS nth FROM "Card" WHERE ${inDeck}
      ) AS counted WHERE ${inDeck} AND "Card"."id" = counted."id"`);
  }
}
