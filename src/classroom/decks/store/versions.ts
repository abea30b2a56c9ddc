// What the statements about decks' versions share.
import { type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Card } from '../rules/cards.js';
import { CARD_BYTES, type Deck, keyOf } from '../rules/deck.js';
import { quotaOf } from '../rules/owners.js';

/** The later versions of a row of "Deck". */
export const NEWER = sql`SELECT 1 FROM "Deck" AS newer
  WHERE newer."serverId" = "Deck"."serverId" AND newer."key" = "Deck"."key" AND newer."number" > "Deck"."number"`;
/** Whether a row of "Deck" is the version that stands. */
export const IS_LATEST = sql`"number" IS NOT NULL AND NOT EXISTS (${NEWER})`;

/** What a version's removed cards are stored under, for Undo, until the version itself is deleted. */
export const binOf = (deckId: string): string => `${deckId}:removed`;

/** What a card counts for in the quota. */
export const bytesOf = ({ term, clue }: Card): number => Buffer.byteLength(term + clue) + CARD_BYTES;

/** Whether the owner's quota has room for a version as the deck of its name. A deck may always get smaller. */
export function hasRoomFor({
  serverId,
  name,
  size,
  bytes,
}: Pick<Deck, 'serverId' | 'name' | 'size' | 'bytes'>): Sql {
  if (size === 0) return sql`TRUE`;
  const quota = quotaOf(serverId);
  const other = sql`FILTER (WHERE "key" <> ${keyOf(name)})`;
  return sql`(
    SELECT COUNT(*) ${other} < ${quota.decks} AND COALESCE(SUM("bytes") ${other}, 0) + ${bytes} <= ${quota.bytes}
      OR COALESCE(SUM("bytes") FILTER (WHERE "key" = ${keyOf(name)}), 0) >= ${bytes}
    FROM "Deck" WHERE "serverId" = ${serverId} AND "size" > 0 AND ${IS_LATEST})`;
}
