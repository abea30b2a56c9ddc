-- DropIndex
DROP INDEX "Game_open";

-- CreateIndex
CREATE INDEX "Game_open" ON "Game"("serverId", "userId") WHERE "endedAt" IS NULL;
