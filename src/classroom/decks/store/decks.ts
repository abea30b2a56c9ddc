import { empty, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Direct } from '../../../database/access.js';
import type { Client } from '../../../database/client.js';
import type { Card } from '../rules/cards.js';
import { type Deck, type DeckDraft, keyOf } from '../rules/deck.js';
import { keptIds } from '../rules/identity.js';
import { quotaOf } from '../rules/owners.js';
import type { CardStore } from './cards.js';
import { binOf, bytesOf, hasRoomFor, IS_LATEST, NEWER } from './versions.js';

/** How long a change can be undone, and so how long the version before it is kept. */
const UNDO_MS = 24 * 3600_000;

const COLUMNS = sql`"id", "lastingId", "serverId", "name", "language", "size", "bytes", "usualSince", "previousId",
  "nextCardId", "lastEdit", "hiddenUntil"`;

/** A version that is to be stored. */
export interface NewVersion extends Pick<Deck, 'id' | 'name' | 'usualSince'> {
  readonly serverId: string;
  readonly createdAt: Date;
  /** Left out, it is as for the version that stands. */
  readonly hiddenUntil?: Date | null | undefined;
  /** The version whose place it takes, so that Undo goes back to before that one. */
  readonly insteadOf?: Deck;
}

/**
 * Reads and writes the versions of decks. A version has no number while its cards are being written or
 * deleted, and nobody sees it then. So each change shows in one commit, and a crash leaves only waste for `sweep`.
 */
export class DeckStore {
  constructor(
    private readonly client: Client,
    private readonly direct: Direct,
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

  /** A version that can still be undone: it is its deck's latest, recent, and not edited since. */
  async recent(serverId: string, id: string, at: Date): Promise<Deck | undefined> {
    const since = new Date(at.getTime() - UNDO_MS);
    return (
      await this.latest(serverId, sql`AND "id" = ${id} AND "createdAt" > ${since} AND "lastEdit" IS NULL`)
    )[0];
  }

  /** A version of any age, if it is still kept. */
  async version(id: string | null): Promise<Deck | undefined> {
    const rows = await this.client.$queryRaw<Deck[]>`
      SELECT ${COLUMNS} FROM "Deck" WHERE "id" = ${id} AND "number" IS NOT NULL`;
    return rows[0];
  }

  /** All of someone's own decks, with their cards. Those that are only kept for Undo do not stand. */
  async withCards(
    serverId: string,
  ): Promise<{ name: string; language: string; stands: boolean; cards: Card[] }[]> {
    const standing = await this.all(serverId);
    const versions = await this.client.deck.findMany({
      where: { serverId, size: { gt: 0 } },
      orderBy: { createdAt: 'asc' },
    });
    return Promise.all(
      versions.map(async ({ id, name, language }) => ({
        ...{ name, language, stands: standing.some((deck) => deck.id === id) },
        cards: [
          ...(await this.cards.all(id)).map(({ term, clue }) => ({ term, clue })),
          ...(await this.cards.all(binOf(id))).map(({ term, clue }) => ({ term, clue, removed: true })),
        ],
      })),
    );
  }

  async source(deckId: string): Promise<string | undefined> {
    return (await this.client.deckSource.findFirst({ where: { deckId } }))?.json;
  }

  /** Stores a deck's next version, unless the server has no room for it. Storing the same one again changes nothing. */
  async add(version: NewVersion, draft: Omit<DeckDraft, 'notes'>): Promise<Deck | undefined> {
    const { id, serverId, name, usualSince, hiddenUntil, createdAt, insteadOf } = version;
    const done = await this.version(id);
    if (done) return done;
    const [key, size] = [keyOf(name), draft.cards.length];
    const bytes = draft.cards.reduce((sum, card) => sum + bytesOf(card), Buffer.byteLength(draft.source));
    const { lastingId, ids, nextCardId } = await this.identify(version, draft.cards);
    await this.direct.together(`deck:${id}`, [
      sql`INSERT INTO "Deck" ("id", "lastingId", "nextCardId", "serverId", "key", "name", "language", "size", "bytes", "usualSince", "createdAt")
        VALUES (${id}, ${lastingId}, ${nextCardId}, ${serverId}, ${key}, ${name}, ${draft.language}, ${size}, ${bytes}, ${usualSince}, ${createdAt})
        ON CONFLICT DO NOTHING`,
      sql`INSERT INTO "DeckSource" ("deckId", "json") VALUES (${id}, ${draft.source}) ON CONFLICT DO NOTHING`,
    ]);
    await this.cards.add(id, draft.cards, ids);

    const last = sql`FROM "Deck" WHERE "serverId" = ${serverId} AND "key" = ${key} AND ${IS_LATEST}`;
    const isShown = sql`EXISTS (SELECT 1 FROM "Deck" WHERE "id" = ${id} AND "number" IS NOT NULL)`;
    await this.direct.together(`decks:${serverId}`, [
      sql`UPDATE "Deck" SET "number" = COALESCE((SELECT "number" ${last}), 0) + 1,
          "hiddenUntil" = ${hiddenUntil === undefined ? sql`(SELECT "hiddenUntil" ${last})` : hiddenUntil},
          "previousId" = (SELECT ${insteadOf ? sql`"previousId"` : sql`"id"`} ${last})
        WHERE "id" = ${id} AND "number" IS NULL AND ${hasRoomFor({ serverId, name, size, bytes })}
          ${insteadOf ? sql`AND (SELECT "id" ${last} AND "lastEdit" IS NULL) = ${insteadOf.id}` : empty}`,
      ...(insteadOf
        ? [sql`UPDATE "Deck" SET "number" = NULL WHERE "id" = ${insteadOf.id} AND ${isShown}`]
        : []),
    ]);
    const stored = await this.version(id);
    const waste = stored ? insteadOf?.id : id;
    if (waste) await this.delete(waste);
    await this.trim(serverId);
    return stored;
  }

  /** Deletes a deck's latest version, so that `previous` shows again, unless the server has no room for that one. */
  async undo(serverId: string, id: string, previous: Deck | undefined): Promise<boolean> {
    const isKept =
      previous && sql`EXISTS (SELECT 1 FROM "Deck" WHERE "id" = ${previous.id} AND "number" IS NOT NULL)`;
    const [count] = await this.direct.together(`decks:${serverId}`, [
      sql`UPDATE "Deck" SET "number" = NULL WHERE "id" = ${id} AND ${IS_LATEST} AND "lastEdit" IS NULL
        ${previous ? sql`AND ${isKept} AND ${hasRoomFor(previous)}` : empty}`,
      // Somebody may have studied the cards that go, so their ids stay used.
      ...(previous
        ? [
            sql`UPDATE "Deck" SET "nextCardId" = (SELECT MAX("nextCardId") FROM "Deck" WHERE "lastingId" = ${previous.lastingId}) WHERE "id" = ${previous.id}`,
          ]
        : []),
    ]);
    if (count === 1) await this.delete(id);
    return count === 1;
  }

  /** Chooses the deck for the rounds that name none. With no deck, they go back to the bot's own words. */
  async setUsual(serverId: string, deck: Deck | undefined, at: Date): Promise<void> {
    await this.direct.together(`decks:${serverId}`, [
      sql`UPDATE "Deck" SET "usualSince" = NULL WHERE "serverId" = ${serverId} AND "usualSince" IS NOT NULL`,
      ...(deck ? [sql`UPDATE "Deck" SET "usualSince" = ${at} WHERE "id" = ${deck.id}`] : []),
    ]);
  }

  /** Hides a deck until some time, or with null shows it. That holds for all its versions, so Undo does not change it. */
  async setHidden({ serverId, name }: Deck, until: Date | null): Promise<void> {
    await this.direct.together(`decks:${serverId}`, [
      sql`UPDATE "Deck" SET "hiddenUntil" = ${until} WHERE "serverId" = ${serverId} AND "key" = ${keyOf(name)}`,
    ]);
  }

  /** Deletes all of a server's or a person's decks, and the players' ways through them. */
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

  /**
   * The ids for a new version and its cards. It carries on the version that stands, or else the one before, which a
   * wrong file or a wrong reading may have replaced. If it has no card of either, it is another deck.
   */
  private async identify(
    { id, serverId, name, insteadOf }: NewVersion,
    cards: readonly Card[],
  ): Promise<{ lastingId: string; ids: number[]; nextCardId: number }> {
    const [standing] = cards.length > 0 ? await this.latest(serverId, sql`AND "key" = ${keyOf(name)}`) : [];
    const before = await this.version(standing?.previousId ?? null);
    const carried: { deck: Deck; kept: (number | undefined)[]; count: number }[] = [];
    for (const deck of insteadOf ? [before, standing] : [standing, before]) {
      if (!deck || carried.some(({ count }) => (insteadOf ? count > 0 : count > cards.length / 2))) continue;
      const kept = keptIds(await this.cards.all(deck.id), cards);
      carried.push({ deck, kept, count: kept.filter((each) => each !== undefined).length });
    }
    const [best] = carried.filter(({ count }) => count > 0).sort((one, other) => other.count - one.count);
    if (!best) return { lastingId: id, ids: [...cards.keys()], nextCardId: cards.length };
    const others = { lastingId: best.deck.lastingId, number: { not: null } };
    const { _max } = await this.client.deck.aggregate({ where: others, _max: { nextCardId: true } });
    let nextCardId = _max.nextCardId ?? best.deck.nextCardId;
    return { lastingId: best.deck.lastingId, ids: best.kept.map((each) => each ?? nextCardId++), nextCardId };
  }

  /** The versions that are kept for Undo may take as much room again as the quota. Those that were replaced first go. */
  private trim(serverId: string): Promise<void> {
    return this.deleteWhere(sql`"id" IN (
      SELECT "id" FROM (
        SELECT old."id", SUM(old."bytes") OVER (ORDER BY next."createdAt" DESC, next."number" DESC, next."id") AS total
        FROM "Deck" AS next JOIN "Deck" AS old ON old."id" = next."previousId"
        WHERE next."serverId" = ${serverId} AND next."number" IS NOT NULL AND old."number" IS NOT NULL
      ) AS kept WHERE total > ${quotaOf(serverId).bytes})`);
  }

  private async deleteWhere(condition: Sql): Promise<void> {
    const rows = await this.client.$queryRaw<{ id: string }[]>`
      SELECT "id" FROM "Deck" WHERE ${condition} ORDER BY "number"`;
    for (const { id } of rows) await this.delete(id);
  }

  /** Deletes a version with all that belongs to it. Everyone's progress goes with a deck's last version. */
  private async delete(id: string): Promise<void> {
    await this.client.deck.updateMany({ where: { id }, data: { number: null } });
    await this.cards.delete(id);
    await this.cards.delete(binOf(id));
    await this.client.deckSource.deleteMany({ where: { deckId: id } });
    const orphaned = sql`SELECT "lastingId" FROM "Deck" WHERE "id" = ${id} AND NOT EXISTS (
      SELECT 1 FROM "Deck" AS other WHERE other."lastingId" = "Deck"."lastingId" AND other."id" <> ${id})`;
    await this.client.$executeRaw`DELETE FROM "Deal" WHERE "deckId" IN (${orphaned})`;
    await this.client.deck.deleteMany({ where: { id } });
  }

  private latest(serverId: string, rest: Sql): Promise<Deck[]> {
    return this.client.$queryRaw<Deck[]>`
      SELECT ${COLUMNS} FROM "Deck" WHERE "serverId" = ${serverId} AND ${IS_LATEST} ${rest}`;
  }
}
