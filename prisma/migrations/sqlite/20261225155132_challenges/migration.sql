-- AlterTable
ALTER TABLE "Game" ADD COLUMN "challengeId" TEXT;

-- CreateTable
CREATE TABLE "Challenge" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "serverId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "cardId" TEXT,
    "format" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "starterId" TEXT NOT NULL,
    "starterName" TEXT NOT NULL,
    "opponentId" TEXT,
    "opponentName" TEXT,
    "source" TEXT NOT NULL,
    "rounds" INTEGER NOT NULL,
    "puzzles" TEXT NOT NULL,
    "startedAt" DATETIME NOT NULL,
    "deadline" DATETIME NOT NULL,
    "voided" TEXT
);

-- CreateIndex
CREATE INDEX "Challenge_serverId_startedAt_idx" ON "Challenge"("serverId", "startedAt");

-- CreateIndex
CREATE INDEX "Challenge_starterId_idx" ON "Challenge"("starterId");

-- CreateIndex
CREATE INDEX "Challenge_opponentId_idx" ON "Challenge"("opponentId");

-- CreateIndex
CREATE INDEX "Game_attempts" ON "Game"("userId", "serverId", "deadline") WHERE "challengeId" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Game_challenge" ON "Game"("challengeId") WHERE "challengeId" IS NOT NULL;
