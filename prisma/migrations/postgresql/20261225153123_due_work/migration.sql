-- AlterTable
ALTER TABLE "Server" ADD COLUMN     "dailyChannelId" TEXT,
ADD COLUMN     "revealedDay" INTEGER;

-- CreateTable
CREATE TABLE "DueWork" (
    "key" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "claim" TEXT,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "again" TIMESTAMP(3),
    "posted" INTEGER NOT NULL DEFAULT 0,
    "sendingAt" TIMESTAMP(3),

    CONSTRAINT "DueWork_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE INDEX "DueWork_at_idx" ON "DueWork"("at");
