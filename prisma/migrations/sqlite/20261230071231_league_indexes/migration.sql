-- CreateIndex
CREATE INDEX "DailyMention_userId_idx" ON "DailyMention"("userId");

-- CreateIndex
CREATE INDEX "Game_won" ON "Game"("serverId", "endedAt", "mode", "ranked", "userId", "stars", "outcome") WHERE "outcome" = 'won' AND "stars" >= 0;

-- CreateIndex
CREATE INDEX "Participant_gameId_idx" ON "Participant"("gameId");
