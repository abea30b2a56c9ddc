-- CreateIndex
CREATE INDEX "DailyMention_userId_idx" ON "DailyMention"("userId");

-- CreateIndex
CREATE INDEX "Game_won" ON "Game"("serverId", "endedAt", "mode", "ranked", "userId", "stars", "outcome") WHERE ("outcome" = 'won' AND "stars" >= 0);

-- CreateIndex
CREATE INDEX "Participant_gameId_idx" ON "Participant"("gameId");

-- The indexes that stored_marks dropped.
CREATE INDEX "Game_ended" ON "Game"("serverId", "kind", "outcome", "ranked", "userId", "endedAt", "turns", "score", "saved", "mode", "number") WHERE ("endedAt" IS NOT NULL);
CREATE INDEX "Game_userId_serverId_endedAt_idx" ON "Game"("userId", "serverId", "endedAt");
CREATE UNIQUE INDEX "Game_slot_number_key" ON "Game"("slot", "number");
CREATE INDEX "Game_attempts" ON "Game"("userId", "serverId", "deadline") WHERE ("challengeId" IS NOT NULL);
CREATE INDEX "Game_challenge" ON "Game"("challengeId", "number", "userId", "outcome", "turns", "endedAt", "startedAt", "deadline") WHERE ("challengeId" IS NOT NULL);
