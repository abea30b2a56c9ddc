import { join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Direct } from '../../../database/access.js';
import type { Client } from '../../../database/client.js';
import type { Card, MeasuredCard, StoredCard } from '../rules/cards.js';
import type { Deck } from '../rules/deck.js';
import { binOf, bytesOf, hasRoomFor, IS_LATEST } from './versions.js';

/** A card that goes, one that comes, or both: a correction, which keeps the id and the place. */
export interface CardChange {
  readonly old?: StoredCard | undefined;
  readonly card?: MeasuredCard | undefined;
  /** The removed card that `card` is, if it comes back. It has its id and its place again. */
  readonly removed?: StoredCard;
}

/** Whether a column holds some text. SQLite knows the cases of a–z alone, so the usual ones of the rest are spelt out. */
function holds(column: Sql, text: string): Sql {
  const lower = text.toLowerCase().replace(/[!%_]/g, '!$&');
  const cases = new Set([
    lower,
    lower.replace(/(?<!\p{L})\p{L}/gu, (it) => it.toUpperCase()),
    lower.toUpperCase(),
  ]);
  const tests = [...cases].map((each) => sql`lower(${column}) LIKE lower(${`%${each}%`}) ESCAPE '!'`);
  return sql`(${join(tests, ' OR ')})`;
}

/** Finds one card of a deck, and changes it in place. The other cards' rows stay as they are. */
export class EditStore {
  constructor(
    private readonly reports: Client,
    private readonly direct: Direct,
  ) {}

  /** Cards that hold some text: first in their terms, the shortest first, and then in their clues. */
  like(deckId: string, text: string, count: number): Promise<StoredCard[]> {
    const [inTerm, inClue] = [holds(sql`"term"`, text), holds(sql`"clue"`, text)];
    const wanted = text
      ? sql`AND (${inTerm} OR ${inClue}) ORDER BY ${inTerm} DESC, length("term"), "position"`
      : sql`ORDER BY "position"`;
    return this.reports.$queryRaw<StoredCard[]>`
      SELECT "id", "position", "term", "clue" FROM "Card" WHERE "deckId" = ${deckId} ${wanted} LIMIT ${count}`;
  }

  /** The card with just this term and clue, if there is one. */
  async same(deckId: string, { term, clue }: Card): Promise<StoredCard | undefined> {
    const select = { id: true, position: true, term: true, clue: true };
    return (await this.reports.card.findFirst({ where: { deckId, term, clue }, select })) ?? undefined;
  }

  /** A card that was removed from a version, and has not come back. */
  async removed(deckId: string, id: number): Promise<(StoredCard & MeasuredCard) | undefined> {
    const omit = { deckId: true, nthOfLength: true } as const;
    return (await this.reports.card.findFirst({ where: { deckId: binOf(deckId), id }, omit })) ?? undefined;
  }

  /** Makes a change, unless the deck has had another since it was read or its owner has no room, and says if it did. */
  async change(deck: Deck, requestId: string, { old, card, removed }: CardChange): Promise<boolean> {
    const size = deck.size + (card ? 1 : 0) - (old ? 1 : 0);
    const bytes = deck.bytes + (card ? bytesOf(card) : 0) - (old ? bytesOf(old) : 0);
    const may = sql`EXISTS (SELECT 1 FROM "Deck" WHERE "id" = ${deck.id} AND ${IS_LATEST}
      AND COALESCE("lastEdit", '') = ${deck.lastEdit ?? ''}) AND ${hasRoomFor({ ...deck, size, bytes })}`;
    const cards = sql`FROM "Card" WHERE "deckId" = ${deck.id}`;
    const known = old ?? removed;
    const statements: Sql[] = [];
    if (old) {
      const itself = sql`${cards} AND "id" = ${old.id}`;
      const asLong = sql`"length" = (SELECT "length" ${itself})`;
      statements.push(
        // The last card of its length takes its number, so that those keep having no gaps.
        sql`UPDATE "Card" SET "nthOfLength" = (SELECT "nthOfLength" ${itself}) WHERE "deckId" = ${deck.id} AND ${asLong}
          AND "nthOfLength" = (SELECT MAX("nthOfLength") ${cards} AND ${asLong}) AND ${may}`,
        card
          ? sql`DELETE ${itself} AND ${may}`
          : sql`UPDATE "Card" SET "deckId" = ${binOf(deck.id)} WHERE "deckId" = ${deck.id} AND "id" = ${old.id} AND ${may}`,
      );
    }
    if (removed)
      statements.push(
        sql`DELETE FROM "Card" WHERE "deckId" = ${binOf(deck.id)} AND "id" = ${removed.id} AND ${may}`,
      );
    if (card) {
      // No card has had a place as far on as the next id, so a new one never takes that of one that may come back.
      const { id, position } = known ?? { id: deck.nextCardId, position: deck.nextCardId };
      statements.push(sql`INSERT INTO "Card" ("deckId", "id", "position", "term", "clue", "length", "nthOfLength")
        SELECT ${deck.id}, ${id}, ${position}, ${card.term}, ${card.clue}, ${card.length},
          COALESCE((SELECT MAX("nthOfLength") + 1 ${cards} AND "length" = ${card.length}), 0)
        WHERE ${may}`);
    }
    const counts = await this.direct.together(`decks:${deck.serverId}`, [
      ...statements,
      sql`UPDATE "Deck" SET "size" = ${size}, "bytes" = ${bytes}, "lastEdit" = ${requestId},
        "nextCardId" = ${deck.nextCardId + (known ? 0 : 1)} WHERE "id" = ${deck.id} AND ${may}`,
    ]);
    return counts.at(-1) === 1;
  }
}
