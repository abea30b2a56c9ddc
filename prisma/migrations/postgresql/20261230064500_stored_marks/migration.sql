-- From here on most games are changed, and PostgreSQL would add each to every index again. It is far quicker to build
-- these anew, as league_indexes does.
DROP INDEX "Game_slot_number_key", "Game_userId_serverId_endedAt_idx", "Game_ended", "Game_attempts", "Game_challenge";
ANALYZE "Game";

-- An attempt's mark is written with its move. Labmate then fills in the slips, and the keys of challenges.
ALTER TABLE "Game" ADD COLUMN "startedAt" TIMESTAMP(3);
ALTER TABLE "Game" ADD COLUMN "slips" TEXT NOT NULL DEFAULT '';
UPDATE "Game" SET "startedAt" = (TIMESTAMP 'epoch' + ("log"::JSON -> 0 ->> 'at')::BIGINT * INTERVAL '1 millisecond') WHERE "challengeId" IS NOT NULL;

-- A player's result in a race or a duel was a game that nobody played.
CREATE TABLE "Placing" (
    "challengeId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "solved" INTEGER NOT NULL,
    "guesses" INTEGER NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Placing_pkey" PRIMARY KEY ("challengeId", "userId")
);
INSERT INTO "Placing" ("challengeId", "userId", "serverId", "rank", "solved", "guesses", "endedAt")
SELECT "setup"::JSON ->> 'challenge', "userId", "serverId", CAST("setup"::JSON ->> 'rank' AS INTEGER), "score", "turns", "endedAt"
FROM "Game" WHERE "mode" = 'placing';
DELETE FROM "Game" WHERE "mode" = 'placing';
CREATE INDEX "Placing_serverId_rank_endedAt_userId_idx" ON "Placing"("serverId", "rank", "endedAt", "userId");
CREATE INDEX "Placing_userId_serverId_idx" ON "Placing"("userId", "serverId");

-- A challenge whose results have been posted is closed.
ALTER TABLE "Challenge" RENAME COLUMN "voided" TO "ending";
ALTER TABLE "Challenge" ADD COLUMN "closed" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Challenge" ADD COLUMN "key" TEXT NOT NULL DEFAULT '';
UPDATE "Challenge" SET "closed" = true
WHERE NOT EXISTS (SELECT 1 FROM "DueWork" WHERE "DueWork"."key" = 'challenge:finish:' || "Challenge"."id");
CREATE INDEX "Challenge_serverId_channelId_startedAt_idx" ON "Challenge"("serverId", "channelId", "startedAt");
CREATE INDEX "Challenge_serverId_key_idx" ON "Challenge"("serverId", "key");

-- The ends of a server's terms were a JSON list, but for the latest.
CREATE TABLE "Term" (
    "serverId" TEXT NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Term_pkey" PRIMARY KEY ("serverId", "startedAt")
);
INSERT INTO "Term" ("serverId", "startedAt", "endedAt")
SELECT "serverId", COALESCE(LAG("at") OVER (PARTITION BY "serverId" ORDER BY "at"), TIMESTAMP 'epoch'), "at"
FROM (
    SELECT "Server"."id" AS "serverId", (TIMESTAMP 'epoch' + ("term"."value")::BIGINT * INTERVAL '1 millisecond') AS "at" FROM "Server", json_array_elements_text("earlierTerms"::JSON) AS "term"("value")
    UNION SELECT "id", "termStartedAt" FROM "Server" WHERE "termStartedAt" IS NOT NULL
) AS "ends";
ALTER TABLE "Server" DROP COLUMN "earlierTerms";
ALTER TABLE "Server" DROP COLUMN "termStartedAt";
