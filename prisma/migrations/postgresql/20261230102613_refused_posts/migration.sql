-- CreateTable
CREATE TABLE "RefusedPost" (
    "serverId" TEXT NOT NULL,
    "channelId" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "RefusedPost_pkey" PRIMARY KEY ("serverId","channelId")
);
