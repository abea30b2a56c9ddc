-- DropIndex
DROP INDEX "Game_boards";

-- DropIndex
DROP INDEX "Game_mode_id_idx";

-- AlterTable
ALTER TABLE "Server" ADD COLUMN     "earlierTerms" TEXT NOT NULL DEFAULT '[]',
ADD COLUMN     "leftAt" TIMESTAMP(3),
ADD COLUMN     "privateBoards" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Participant" (
    "userId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "moved" BOOLEAN NOT NULL,

    CONSTRAINT "Participant_pkey" PRIMARY KEY ("userId","gameId")
);

-- CreateIndex
CREATE INDEX "Game_ended" ON "Game"("serverId", "kind", "outcome", "ranked", "userId", "endedAt", "turns", "score", "saved", "mode", "number") WHERE ("endedAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Game_open" ON "Game"("serverId") WHERE ("endedAt" IS NULL);

-- A participant for everyone who is named in a round's log. Names can hold Unicode escapes that PostgreSQL refuses,
-- such as half a surrogate pair. They are not needed here, so those escapes are turned into harmless ones.
INSERT INTO "Participant" ("userId", "gameId", "serverId", "moved")
SELECT entry -> 'who' ->> 'id', "id", "serverId", bool_or(entry ->> 'act' = 'move')
FROM "Game", jsonb_array_elements(replace("log", chr(92) || 'u', chr(92) || 'n')::jsonb) AS entry
WHERE "mode" IN ('channel', 'host') AND entry -> 'who' ->> 'id' <> ''
GROUP BY 1, 2, 3;
