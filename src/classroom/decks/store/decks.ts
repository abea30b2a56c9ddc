import { empty, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Direct } from '../../../database/access.js';
import type { Client } from '../../../database/client.js';
import { CARD_BYTES, type Deck, type DeckDraft, keyOf, QUOTA } from '../rules/deck.js';
import type { CardStore } from './cards.js';

/** How long a change can be undone, and so how long the version before it is kept. */
const UNDO_MS = 24 * 3600_000;

const COLUMNS = sql`"id", "lastingId", "serverId", "name", "language", "size", "bytes", "usualSince", "previousId",
  "nextCardId", "lastEdit", "hiddenUntil"`;
const NEWER = sql`SELECT 1 FROM "Deck" AS newer
  WHERE newer."serverId" = "Deck"."serverId" AND newer."key" = "Deck"."key" AND newer."number" > "Deck"."number"`;
const IS_LATEST = sql`"number" IS NOT NULL AND NOT EXISTS (${NEWER})`;

/** Whether a server's quota has room for a version as the deck of its name. A deck may always get smaller. */
function hasRoomFor(serverId: string, { name, size, bytes }: Pick<Deck, 'name' | 'size' | 'bytes'>): Sql {
  if (size === 0) return sql`TRUE`;
  const other = sql`FILTER (WHERE "key" <> ${keyOf(name)})`;
  return sql`(
    SELECT COUNT(*) ${other} < ${QUOTA.decks} AND COALESCE(SUM("bytes") ${other}, 0) + ${bytes} <= ${QUOTA.bytes}
      OR COALESCE(SUM("bytes") FILTER (WHERE "key" = ${keyOf(name)}), 0) >= ${bytes}
    FROM "Deck" WHERE "serverId" = ${serverId} AND "size" > 0 AND ${IS_LATEST})`;
}

const bytesOf = ({ cards, source }: Pick<DeckDraft, 'cards' | 'source'>): number =>
  cards.reduce(
    (sum, { term, clue }) => sum + Buffer.byteLength(term + clue) + CARD_BYTES,
    Buffer.byteLength(source),
  );

/** A version that is to be stored. */
export interface NewVersion extends Pick<Deck, 'id' | 'name' | 'usualSince'> {
  readonly serverId: string;
  readonly createdAt: Date;
  /** The version whose place it takes, so that Undo goes back to before that one. */
  readonly insteadOf?: Deck;
}

/**
 * Reads and writes the versions of servers' decks. A version has no number while its cards are being written or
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

  /** A version that can still be undone: it is its deck's latest, and recent. */
  async recent(serverId: string, id: string, at: Date): Promise<Deck | undefined> {
    const since = new Date(at.getTime() - UNDO_MS);
    return (await this.latest(serverId, sql`AND "id" = ${id} AND "createdAt" > ${since}`))[0];
  }

  /** A version of any age, if it is still kept. */
  async version(id: string | null): Promise<Deck | undefined> {
    const rows = await this.client.$queryRaw<Deck[]>`
      SELECT ${COLUMNS} FROM "Deck" WHERE "id" = ${id} AND "number" IS NOT NULL`;
    return rows[0];
  }

  async source(deckId: string): Promise<string | undefined> {
    return (await this.client.deckSource.findFirst({ where: { deckId } }))?.json;
  }

  /** Stores a deck's next version, unless the server has no room for it. Storing the same one again changes nothing. */
  async add(
    { id, serverId, name, usualSince, createdAt, insteadOf }: NewVersion,
    draft: Omit<DeckDraft, 'notes'>,
  ): Promise<Deck | undefined> {
    const [key, size, bytes] = [keyOf(name), draft.cards.length, bytesOf(draft)];
    await this.direct.together(`deck:${id}`, [
      sql`INSERT INTO "Deck" ("id", "lastingId", "nextCardId", "serverId", "key", "name", "language", "size", "bytes", "usualSince", "createdAt")
        VALUES (${id}, ${id}, ${size}, ${serverId}, ${key}, ${name}, ${draft.language}, ${size}, ${bytes}, ${usualSince}, ${createdAt})
        ON CONFLICT DO NOTHING`,
      sql`INSERT INTO "DeckSource" ("deckId", "json") VALUES (${id}, ${draft.source}) ON CONFLICT DO NOTHING`,
    ]);
    await this.cards.add(id, draft.cards);

    const last = sql`FROM "Deck" WHERE "serverId" = ${serverId} AND "key" = ${key} AND ${IS_LATEST}`;
    const isShown = sql`EXISTS (SELECT 1 FROM "Deck" WHERE "id" = ${id} AND "number" IS NOT NULL)`;
    await this.direct.together(`decks:${serverId}`, [
      sql`UPDATE "Deck" SET "number" = COALESCE((SELECT "number" ${last}), 0) + 1,
          "previousId" = (SELECT ${insteadOf ? sql`"previousId"` : sql`"id"`} ${last})
        WHERE "id" = ${id} AND "number" IS NULL AND ${hasRoomFor(serverId, { name, size, bytes })}
          ${insteadOf ? sql`AND (SELECT "id" ${last}) = ${insteadOf.id}` : empty}`,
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
      sql`UPDATE "Deck" SET "number" = NULL WHERE "id" = ${id} AND ${IS_LATEST}
        ${previous ? sql`AND ${isKept} AND ${hasRoomFor(serverId, previous)}` : empty}`,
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

  /** The versions that are kept for Undo may take as much room again as the quota. Those that were replaced first go. */
  private trim(serverId: string): Promise<void> {
    return this.deleteWhere(sql`"id" IN (
      SELECT "id" FROM (
        SELECT old."id", SUM(old."bytes") OVER (ORDER BY next."createdAt" DESC, next."number" DESC, next."id") AS total
        FROM "Deck" AS next JOIN "Deck" AS old ON old."id" = next."previousId"
        WHERE next."serverId" = ${serverId} AND next."number" IS NOT NULL AND old."number" IS NOT NULL
      ) AS kept WHERE total > ${QUOTA.bytes})`);
  }

  private async deleteWhere(condition: Sql): Promise<void> {
    const rows = await this.client.$queryRaw<{ id: string }[]>`
      SELECT "id" FROM "Deck" WHERE ${condition} ORDER BY "number"`;
    for (const { id } of rows) await this.delete(id);
  }

  /** Deletes a version with all that belongs to it. */
  private async delete(id: string): Promise<void> {
    await this.client.deck.updateMany({ where: { id }, data: { number: null } });
    await this.cards.delete(id);
    await this.client.deckSource.deleteMany({ where: { deckId: id } });
    await this.client.deck.deleteMany({ where: { id } });
  }

  private latest(serverId: string, rest: Sql): Promise<Deck[]> {
    return this.client.$queryRaw<Deck[]>`
      SELECT ${COLUMNS} FROM "Deck" WHERE "serverId" = ${serverId} AND ${IS_LATEST} ${rest}`;
  }
}
