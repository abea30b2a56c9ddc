-- DropIndex
DROP INDEX "Game_boards";

-- DropIndex
DROP INDEX "Game_mode_id_idx";

-- CreateTable
CREATE TABLE "Participant" (
    "userId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "moved" BOOLEAN NOT NULL,

    PRIMARY KEY ("userId", "gameId")
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Server" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "termStartedAt" DATETIME,
    "earlierTerms" TEXT NOT NULL DEFAULT '[]',
    "privateBoards" BOOLEAN NOT NULL DEFAULT false,
    "leftAt" DATETIME,
    "words" TEXT
);
INSERT INTO "new_Server" ("id", "termStartedAt", "timeZone", "words") SELECT "id", "termStartedAt", "timeZone", "words" FROM "Server";
DROP TABLE "Server";
ALTER TABLE "new_Server" RENAME TO "Server";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Game_ended" ON "Game"("serverId", "kind", "outcome", "ranked", "userId", "endedAt", "turns", "score", "saved", "mode", "number") WHERE "endedAt" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Game_open" ON "Game"("serverId") WHERE "endedAt" IS NULL;

-- A participant for everyone who is named in a round's log.
INSERT INTO "Participant" ("userId", "gameId", "serverId", "moved")
SELECT entry.value ->> '$.who.id' AS who, "Game"."id", "serverId", MAX(entry.value ->> '$.act' = 'move')
FROM "Game", json_each("log") AS entry
WHERE "mode" IN ('channel', 'host') AND who <> ''
GROUP BY who, "Game"."id";
