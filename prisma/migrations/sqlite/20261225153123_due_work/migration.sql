-- AlterTable
ALTER TABLE "Server" ADD COLUMN "dailyChannelId" TEXT;
ALTER TABLE "Server" ADD COLUMN "revealedDay" INTEGER;

-- CreateTable
CREATE TABLE "DueWork" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "serverId" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "claim" TEXT,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "again" DATETIME,
    "posted" INTEGER NOT NULL DEFAULT 0,
    "sendingAt" DATETIME
);

-- CreateIndex
CREATE INDEX "DueWork_at_idx" ON "DueWork"("at");
