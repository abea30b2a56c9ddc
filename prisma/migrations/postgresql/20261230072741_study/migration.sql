-- CreateTable
CREATE TABLE "Study" (
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "serverId" TEXT NOT NULL,
    "deckId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "side" TEXT NOT NULL,
    "progress" TEXT NOT NULL,
    "studiedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Study_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SeenCard" (
    "studyId" TEXT NOT NULL,
    "cardId" INTEGER NOT NULL,
    "inDeck" BOOLEAN NOT NULL DEFAULT true,
    "dueDay" INTEGER NOT NULL,
    "memory" TEXT NOT NULL,

    CONSTRAINT "SeenCard_pkey" PRIMARY KEY ("studyId","cardId")
);

-- CreateTable
CREATE TABLE "Review" (
    "studyId" TEXT NOT NULL,
    "step" INTEGER NOT NULL,
    "cardId" INTEGER NOT NULL,
    "typed" BOOLEAN NOT NULL,
    "verdict" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("studyId","step")
);

-- CreateIndex
CREATE INDEX "Study_userId_idx" ON "Study"("userId");

-- CreateIndex
CREATE INDEX "Study_serverId_idx" ON "Study"("serverId");

-- CreateIndex
CREATE INDEX "SeenCard_studyId_inDeck_dueDay_cardId_idx" ON "SeenCard"("studyId", "inDeck", "dueDay", "cardId");

-- CreateIndex
CREATE INDEX "Card_deckId_clue_idx" ON "Card"("deckId", "clue");

-- CreateIndex
CREATE INDEX "Card_deckId_term_idx" ON "Card"("deckId", "term");
