import { randomBytes } from 'node:crypto';
import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import { type Deck, type Draft, keyOf } from '../core/deck/deck.js';
import type { CardStore } from './cards.js';
import { type Client, inserted } from './client.js';

/** How long a change can be undone, and so how long the version before it is kept. */
const UNDO_MS = 24 * 3600_000;

const NEWER = sql`SELECT 1 FROM "Deck" AS newer
  WHERE newer."serverId" = "Deck"."serverId" AND newer."key" = "Deck"."key" AND newer."number" > "Deck"."number"`;

/**
 * Reads and writes the versions of servers' decks. A version has no number while its cards are being written or
 * deleted, and nobody sees it then. So each change shows in one statement, and a crash leaves only waste for `sweep`.
 */
export class DeckStore {
  constructor(
    private readonly client: Client,
    private readonly cards: CardStore,
  ) {}

  /** A server's decks as they stand. */
  all(serverId: string): Promise<Deck[]> {
    return this.latest(serverId, sql`AND "size" > 0 ORDER BY "key"`);
  }

  async named(serverId: string, name: string): Promise<Deck | undefined> {
    return (await this.latest(serverId, sql`AND "size" > 0 AND "key" = ${keyOf(name)}`))[0];
  }

  /** The deck for the rounds that name none, if the server has chosen one. */
  async usual(serverId: string): Promise<Deck | undefined> {
    return (
      await this.latest(serverId, sql`AND "usualSince" IS NOT NULL ORDER BY "usualSince" DESC LIMIT 1`)
    )[0];
  }

  /** A version that can still be undone: it is its deck's latest, and recent. */
  async recent(serverId: string, id: string, at: Date): Promise<Deck | undefined> {
    const since = new Date(at.getTime() - UNDO_MS);
    return (await this.latest(serverId, sql`AND "id" = ${id} AND "createdAt" > ${since}`))[0];
  }

  async source(id: string): Promise<string | undefined> {
    return (await this.client.deck.findFirst({ where: { id }, select: { source: true } }))?.source;
  }

  /** How many cards a server has stored, in versions of any age. */
  async cardCount(serverId: string): Promise<number> {
    return (await this.client.deck.aggregate({ where: { serverId }, _sum: { size: true } }))._sum.size ?? 0;
  }

  /** Stores a deck's next version. */
  async add(
    serverId: string,
    { name, usualSince }: Pick<Deck, 'name' | 'usualSince'>,
    { cards, language, source }: Omit<Draft, 'notes'>,
    createdAt: Date,
  ): Promise<Deck> {
    const deck = { id: randomBytes(9).toString('base64url'), name, language, size: cards.length, usualSince };
    const place = { serverId, key: keyOf(name) };
    await this.client.deck.create({ data: { ...deck, ...place, createdAt, source } });
    await this.cards.add(deck.id, cards);
    // Two managers who finish at once reach for the same number, and the second takes the next.
    for (let shown = false; !shown;) {
      const { _max } = await this.client.deck.aggregate({ where: place, _max: { number: true } });
      const data = { number: (_max.number ?? 0) + 1 };
      shown = await inserted(this.client.deck.updateMany({ where: { id: deck.id }, data }));
    }
    return deck;
  }

  /** Chooses the deck for the rounds that name none. With no deck, they go back to the bot's own words. */
  async setUsual(serverId: string, deck: Deck | undefined, at: Date): Promise<void> {
    await this.client.deck.updateMany({
      where: { serverId, usualSince: { not: null } },
      data: { usualSince: null },
    });
    if (deck) await this.client.deck.updateMany({ where: { id: deck.id }, data: { usualSince: at } });
  }

  /** Deletes a version with all that belongs to it. The one before it shows again. */
  async delete(id: string): Promise<void> {
    await this.client.deck.updateMany({ where: { id }, data: { number: null } });
    await this.cards.delete(id);
    await this.client.deck.deleteMany({ where: { id } });
  }

  /** Deletes all of a server's decks, and its players' ways through them. */
  async erase(serverId: string): Promise<void> {
    await this.deleteWhere(sql`"serverId" = ${serverId}`);
    await this.client.deal.deleteMany({ where: { serverId } });
  }

  /** Deletes the versions that no Undo can bring back, and any that a crash left unfinished. */
  async sweep(at: Date): Promise<void> {
    const old = sql`"createdAt" < ${new Date(at.getTime() - UNDO_MS)}`;
    // A removal goes last, or the versions before it would show again.
    await this.deleteWhere(sql`EXISTS (${NEWER} AND newer.${old})`);
    await this.deleteWhere(sql`${old} AND ("number" IS NULL OR "size" = 0)`);
  }

  private async deleteWhere(condition: Sql): Promise<void> {
    const rows = await this.client.$queryRaw<{ id: string }[]>`SELECT "id" FROM "Deck" WHERE ${condition}`;
    for (const { id } of rows) await this.delete(id);
  }

  private latest(serverId: string, rest: Sql): Promise<Deck[]> {
    return this.client.$queryRaw<Deck[]>`
      SELECT "id", "name", "language", "size", "usualSince" FROM "Deck"
      WHERE "serverId" = ${serverId} AND "number" IS NOT NULL AND NOT EXISTS (${NEWER}) ${rest}`;
  }
}
