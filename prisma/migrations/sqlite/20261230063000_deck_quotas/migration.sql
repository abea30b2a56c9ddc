-- Labmate then cuts each deck's source to size, and counts its bytes.
ALTER TABLE "Deck" ADD COLUMN "bytes" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Deck" ADD COLUMN "previousId" TEXT;

-- A source can be megabytes, and a row with one is slow to read or change.
CREATE TABLE "DeckSource" (
    "deckId" TEXT NOT NULL PRIMARY KEY,
    "json" TEXT NOT NULL
);
INSERT INTO "DeckSource" ("deckId", "json") SELECT "id", "source" FROM "Deck" WHERE "source" <> '';
ALTER TABLE "Deck" DROP COLUMN "source";

UPDATE "Deck" SET "previousId" = (
    SELECT "id" FROM "Deck" AS "older"
    WHERE "older"."serverId" = "Deck"."serverId" AND "older"."key" = "Deck"."key" AND "older"."number" < "Deck"."number"
    ORDER BY "older"."number" DESC LIMIT 1
);
