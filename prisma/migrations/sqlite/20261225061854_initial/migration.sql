-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "slot" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "private" BOOLEAN NOT NULL,
    "setup" TEXT NOT NULL,
    "log" TEXT NOT NULL,
    "deadline" DATETIME,
    "outcome" TEXT NOT NULL,
    "ranked" BOOLEAN NOT NULL,
    "turns" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "endedAt" DATETIME,
    "saved" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "DailySecret" (
    "day" INTEGER NOT NULL,
    "serverId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "setup" TEXT NOT NULL,

    PRIMARY KEY ("day", "serverId", "kind")
);

-- CreateTable
CREATE TABLE "Server" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "termStartedAt" DATETIME,
    "words" TEXT
);

-- CreateTable
CREATE TABLE "HiddenPlayer" (
    "userId" TEXT NOT NULL PRIMARY KEY
);

-- CreateTable
CREATE TABLE "Login" (
    "bucket" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "at" DATETIME NOT NULL
);

-- CreateIndex
CREATE INDEX "Game_boards" ON "Game"("serverId", "kind", "outcome", "ranked", "userId", "endedAt", "turns", "score", "saved", "mode", "number");

-- CreateIndex
CREATE INDEX "Game_userId_serverId_endedAt_idx" ON "Game"("userId", "serverId", "endedAt");

-- CreateIndex
CREATE INDEX "Game_mode_id_idx" ON "Game"("mode", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Game_slot_number_key" ON "Game"("slot", "number");
