-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN "replyKey" TEXT;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Server" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "termStartedAt" DATETIME,
    "earlierTerms" TEXT NOT NULL DEFAULT '[]',
    "privateBoards" BOOLEAN NOT NULL DEFAULT false,
    "language" TEXT,
    "followedLanguage" TEXT NOT NULL DEFAULT 'en',
    "leftAt" DATETIME,
    "dailyChannelId" TEXT,
    "revealedDay" INTEGER
);
INSERT INTO "new_Server" ("dailyChannelId", "earlierTerms", "id", "leftAt", "privateBoards", "revealedDay", "termStartedAt", "timeZone") SELECT "dailyChannelId", "earlierTerms", "id", "leftAt", "privateBoards", "revealedDay", "termStartedAt", "timeZone" FROM "Server";
DROP TABLE "Server";
ALTER TABLE "new_Server" RENAME TO "Server";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
