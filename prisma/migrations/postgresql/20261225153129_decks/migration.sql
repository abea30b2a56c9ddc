-- CreateTable
CREATE TABLE "Deck" (
    "id" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "number" INTEGER,
    "language" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "usualSince" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,
    "source" TEXT NOT NULL,

    CONSTRAINT "Deck_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Card" (
    "deckId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "term" TEXT NOT NULL,
    "clue" TEXT NOT NULL,
    "length" INTEGER NOT NULL,
    "nthOfLength" INTEGER NOT NULL,

    CONSTRAINT "Card_pkey" PRIMARY KEY ("deckId","position")
);

-- CreateTable
CREATE TABLE "Deal" (
    "deckId" TEXT NOT NULL,
    "slot" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "gameNumber" INTEGER NOT NULL,
    "state" TEXT NOT NULL,

    CONSTRAINT "Deal_pkey" PRIMARY KEY ("deckId","slot")
);

-- CreateIndex
CREATE UNIQUE INDEX "Deck_serverId_key_number_key" ON "Deck"("serverId", "key", "number");

-- CreateIndex
CREATE INDEX "Card_deckId_length_nthOfLength_idx" ON "Card"("deckId", "length", "nthOfLength");

-- CreateIndex
CREATE INDEX "Deal_userId_idx" ON "Deal"("userId");

-- A list of release 1.0.0 becomes the deck that its server's rounds draw from. Its words are lines of a to z,
-- spaces and hyphens, with no repeats. The server's id serves as the deck's.
INSERT INTO "Card" ("deckId", "position", "term", "clue", "length", "nthOfLength")
SELECT "id", "place", "word", '', "letters", ROW_NUMBER() OVER (PARTITION BY "id", "letters" ORDER BY "place") - 1
FROM (
    SELECT "id", "line" - 1 AS "place", "word", length(translate("word", ' -', '')) AS "letters"
    FROM "Server", unnest(string_to_array("words", E'\n')) WITH ORDINALITY AS "lines" ("word", "line")
) AS "listed";

INSERT INTO "Deck" ("id", "serverId", "key", "name", "number", "language", "size", "usualSince", "createdAt", "source")
SELECT "deckId", "deckId", 'server words', 'Server words', 1, 'en', COUNT(*), 'epoch'::timestamp, 'epoch'::timestamp, ''
FROM "Card" GROUP BY "deckId";

-- AlterTable
ALTER TABLE "Server" DROP COLUMN "words";
