ALTER TABLE "Server" ADD COLUMN "teachersRoleId" TEXT;

-- Nothing says which channel an earlier thread was in, so it counts as a channel of its own.
ALTER TABLE "Challenge" ADD COLUMN "homeChannelId" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Challenge" ADD COLUMN "minutes" INTEGER;
ALTER TABLE "Challenge" ADD COLUMN "deletedPupils" INTEGER NOT NULL DEFAULT 0;
UPDATE "Challenge" SET "homeChannelId" = "channelId";
-- One that was ended early no longer says how long it was meant to last.
UPDATE "Challenge" SET "minutes" = ("deadline" - "startedAt") / 60000
WHERE "format" <> 'homework' AND "deadline" > "startedAt" AND ("deadline" - "startedAt") % 60000 = 0;
CREATE INDEX "Challenge_serverId_homeChannelId_startedAt_idx" ON "Challenge"("serverId", "homeChannelId", "startedAt");

CREATE TABLE "Extension" (
    "challengeId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "deadline" DATETIME NOT NULL,

    PRIMARY KEY ("challengeId", "userId")
);
CREATE INDEX "Extension_serverId_deadline_idx" ON "Extension"("serverId", "deadline");
CREATE INDEX "Extension_userId_idx" ON "Extension"("userId");

CREATE TABLE "Class" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "serverId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "roleId" TEXT
);
CREATE UNIQUE INDEX "Class_serverId_key_key" ON "Class"("serverId", "key");

CREATE TABLE "Member" (
    "classId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "teacher" BOOLEAN NOT NULL,
    "joinedAt" DATETIME NOT NULL,
    "leftAt" DATETIME,

    PRIMARY KEY ("classId", "userId")
);
CREATE INDEX "Member_userId_serverId_idx" ON "Member"("userId", "serverId");
