-- Labmate then cuts each deck's source to size, and counts its bytes.
ALTER TABLE "Deck" ADD COLUMN "bytes" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Deck" ADD COLUMN "previousId" TEXT;

-- A source can be megabytes, and a row with one is slow to read or change.
CREATE TABLE "DeckSource" (
    "deckId" TEXT NOT NULL PRIMARY KEY,
    "json" TEXT NOT NULL
);
-- The longest are roughly cut here, so that they never reach JavaScript whole.
INSERT INTO "DeckSource" ("deckId", "json")
SELECT "id", CASE WHEN octet_length("source") < 4000000 THEN "source" ELSE json_object(
    'languages', "source" -> 'languages',
    'entries', json((
        SELECT json_group_array(json_array("value" ->> 0, substr("value" ->> 1, 1, 302), substr("value" ->> 2, 1, 302)))
        FROM json_each("source", '$.entries')
    ))
) END
FROM "Deck" WHERE "source" <> '';
ALTER TABLE "Deck" DROP COLUMN "source";

UPDATE "Deck" SET "previousId" = (
    SELECT "id" FROM "Deck" AS "older"
    WHERE "older"."serverId" = "Deck"."serverId" AND "older"."key" = "Deck"."key" AND "older"."number" < "Deck"."number"
    ORDER BY "older"."number" DESC LIMIT 1
);
