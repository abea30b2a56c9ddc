-- CreateTable
CREATE TABLE "RefusedPost" (
    "serverId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "at" DATETIME NOT NULL,

    PRIMARY KEY ("serverId", "channelId")
);
