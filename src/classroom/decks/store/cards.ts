import { randomInt } from 'node:crypto';
import { join, sqltag as sql } from '@prisma/client/runtime/client';
import type { Client } from '../../../database/client.js';
import type { Card, MeasuredCard, StoredCard } from '../rules/cards.js';
import { type Deal, inAnyOrder } from '../rules/deal.js';
import type { Deck } from '../rules/deck.js';

/** How many cards one statement writes or deletes, so that moves can be written in between. */
const PIECE = 1000;

/** How many cards that share a term or a clue are read. */
const MOST_ALIKE = 200;

const COLUMNS = sql`"id", "position", "term", "clue"`;

/** Whose way through which deck: a player's, or a channel's with no `userId`. */
export interface DealKey {
  readonly deckId: string;
  readonly slot: string;
  readonly serverId: string;
  readonly userId: string;
}

/** A deal, and the number of the game in its slot that its card was drawn for. */
export interface StoredDeal {
  readonly deal: Deal;
  readonly gameNumber: number;
}

/** Reads and writes cards, and how far each player is through them. A draw is a look-up in an index. */
export class CardStore {
  constructor(private readonly client: Client) {}

  /** Some cards from a position on, in the order of their file. */
  from(deckId: string, position: number, count: number): Promise<StoredCard[]> {
    return this.client.$queryRaw<StoredCard[]>`
      SELECT ${COLUMNS} FROM "Card" WHERE "deckId" = ${deckId} AND "position" >= ${position}
      ORDER BY "position" LIMIT ${count}`;
  }

  /** Some cards, after so many others. */
  after(deckId: string, skipped: number, count: number): Promise<Card[]> {
    return this.client.$queryRaw<Card[]>`
      SELECT "term", "clue" FROM "Card" WHERE "deckId" = ${deckId} ORDER BY "position" LIMIT ${count} OFFSET ${skipped}`;
  }

  /** All of a version's cards, in order. */
  async all(deckId: string): Promise<StoredCard[]> {
    const cards: StoredCard[] = [];
    for (;;) {
      const piece = await this.from(deckId, (cards.at(-1)?.position ?? -1) + 1, PIECE);
      cards.push(...piece);
      if (piece.length < PIECE) return cards;
    }
  }

  /** Those of up to 500 cards that a version has, in the order asked for. */
  async withIds(deckId: string, ids: readonly number[]): Promise<StoredCard[]> {
    if (ids.length === 0) return [];
    const rows = await this.client.$queryRaw<StoredCard[]>`
      SELECT ${COLUMNS} FROM "Card" WHERE "deckId" = ${deckId} AND "id" IN (${join(ids)})`;
    const found = new Map(rows.map((card) => [card.id, card]));
    return ids.flatMap((id) => found.get(id) ?? []);
  }

  /** Up to `count` different cards, at random. */
  async atRandom({ id, size, nextCardId }: Deck, count: number): Promise<StoredCard[]> {
    const cards: StoredCard[] = [];
    const batch = Math.min(500, Math.ceil((count * nextCardId) / size));
    let ids: number[] = [];
    for (const each of inAnyOrder(nextCardId, randomInt)) {
      if (ids.push(each) < batch) continue;
      if (cards.push(...(await this.withIds(id, ids))) >= Math.min(count, size)) return cards.slice(0, count);
      ids = [];
    }
    return [...cards, ...(await this.withIds(id, ids))].slice(0, count);
  }

  /** The cards whose term, or whose clue, is one of some texts. */
  having(deckId: string, side: keyof Card, texts: readonly string[]): Promise<Card[]> {
    return this.client.$queryRaw<Card[]>`
      SELECT "term", "clue" FROM "Card" WHERE "deckId" = ${deckId}
        AND ${side === 'term' ? sql`"term"` : sql`"clue"`} IN (${join(texts)}) LIMIT ${MOST_ALIKE}`;
  }

  /** Some of the cards that have a clue. */
  clued(deckId: string, count: number): Promise<Card[]> {
    return this.client.$queryRaw<Card[]>`
      SELECT "term", "clue" FROM "Card" WHERE "deckId" = ${deckId} AND "clue" > '' LIMIT ${count}`;
  }

  countUnclued(deckId: string): Promise<number> {
    return this.client.card.count({ where: { deckId, clue: '' } });
  }

  /** How many cards have so many letters. */
  async countOfLength(deckId: string, length: number): Promise<number> {
    const last = await this.client.card.findFirst({
      where: { deckId, length },
      orderBy: { nthOfLength: 'desc' },
      select: { nthOfLength: true },
    });
    return last ? last.nthOfLength + 1 : 0;
  }

  async ofLength(deckId: string, length: number, nthOfLength: number): Promise<Card | undefined> {
    const where = { deckId, length, nthOfLength };
    return (await this.client.card.findFirst({ where, select: { term: true, clue: true } })) ?? undefined;
  }

  async add(deckId: string, cards: readonly MeasuredCard[], ids: readonly number[]): Promise<void> {
    const counts = new Map<number, number>();
    for (let first = 0; first < cards.length; first += PIECE) {
      const rows = cards.slice(first, first + PIECE).map(({ term, clue, length }, at) => {
        const nth = counts.get(length) ?? 0;
        counts.set(length, nth + 1);
        return [first + at, [term, clue, length, nth, ids[first + at]]] as const;
      });
      // The rows travel as one value, since Prisma spends far longer on each parameter than the database does.
      await this.client.$executeRaw`
        INSERT INTO "Card" ("deckId", "id", "position", "term", "clue", "length", "nthOfLength")
        SELECT ${deckId}, CAST("value" ->> 4 AS INTEGER), CAST("key" AS INTEGER), "value" ->> 0, "value" ->> 1,
          CAST("value" ->> 2 AS INTEGER), CAST("value" ->> 3 AS INTEGER)
        FROM json_each(${JSON.stringify(Object.fromEntries(rows))}) WHERE TRUE ON CONFLICT DO NOTHING`;
    }
  }

  /** Deletes a version's cards. */
  async delete(deckId: string): Promise<void> {
    const piece = sql`SELECT "position" FROM "Card" WHERE "deckId" = ${deckId} LIMIT ${PIECE}`;
    while (
      (await this.client
        .$executeRaw`DELETE FROM "Card" WHERE "deckId" = ${deckId} AND "position" IN (${piece})`) > 0
    );
  }

  async deal({ deckId, slot }: DealKey): Promise<StoredDeal | undefined> {
    const [row] = await this.client.$queryRaw<{ state: string; gameNumber: number }[]>`
      SELECT "state", "gameNumber" FROM "Deal" WHERE "deckId" = ${deckId} AND "slot" = ${slot}`;
    return row && { deal: JSON.parse(row.state) as Deal, gameNumber: row.gameNumber };
  }

  /** Stores the deal for a game, and gives the one that stands: of two starts at once, the first. */
  async settleDeal(key: DealKey, { deal, gameNumber }: StoredDeal): Promise<Deal> {
    const { deckId, slot, serverId, userId } = key;
    await this.client.$executeRaw`
      INSERT INTO "Deal" ("deckId", "slot", "serverId", "userId", "gameNumber", "state")
      VALUES (${deckId}, ${slot}, ${serverId}, ${userId}, ${gameNumber}, ${JSON.stringify(deal)})
      ON CONFLICT ("deckId", "slot") DO UPDATE SET "gameNumber" = excluded."gameNumber", "state" = excluded."state"
      WHERE "Deal"."gameNumber" <> excluded."gameNumber"`;
    return (await this.deal(key))?.deal ?? deal;
  }

  /** A player's way through each deck, but for the seeds, which would tell their next cards. A words file has no name. */
  async dealsOf(
    userId: string,
  ): Promise<{ serverId: string; deck: string | null; deal: Omit<Deal, 'seed' | 'size'> }[]> {
    const rows = await this.client.$queryRaw<{ serverId: string; deck: string | null; state: string }[]>`
      SELECT "serverId", (SELECT MAX("name") FROM "Deck" WHERE "lastingId" = "deckId") AS deck, "state"
      FROM "Deal" WHERE "userId" = ${userId}`;
    return rows.map(({ state, ...rest }) => {
      const { index, first, missed } = JSON.parse(state) as Deal;
      return { ...rest, deal: { index, first, missed } };
    });
  }

  async deleteDeals(userId: string): Promise<void> {
    await this.client.deal.deleteMany({ where: { userId } });
  }
}
