-- AlterTable
ALTER TABLE "Game" ADD COLUMN "stars" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Participant" ADD COLUMN "helped" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "DailyMention" (
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "wanted" BOOLEAN NOT NULL,
    "requestId" TEXT NOT NULL,

    PRIMARY KEY ("serverId", "userId")
);

-- Mastermind's stars follow from its guesses. Hangman's are worked out in code, before the indexes are made.
UPDATE "Game" SET "stars" = CASE WHEN "turns" < 4 THEN 5 ELSE 9 - "turns" END
WHERE "kind" = 'mastermind' AND "outcome" = 'won' AND "ranked" = TRUE AND "turns" < 9;
