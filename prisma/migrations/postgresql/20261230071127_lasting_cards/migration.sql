-- A deck and its cards have ids that outlive corrections. Each deal already points to these.
ALTER TABLE "Deck" ADD COLUMN "lastingId" TEXT NOT NULL DEFAULT '';
ALTER TABLE "Deck" ADD COLUMN "nextCardId" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Deck" ADD COLUMN "lastEdit" TEXT;
ALTER TABLE "Deck" ADD COLUMN "hiddenUntil" TIMESTAMP(3);
UPDATE "Deck" SET "lastingId" = "id", "nextCardId" = "size";
CREATE INDEX "Deck_lastingId_idx" ON "Deck"("lastingId");

ALTER TABLE "Card" ADD COLUMN "id" INTEGER NOT NULL DEFAULT 0;
UPDATE "Card" SET "id" = "position";
CREATE UNIQUE INDEX "Card_deckId_id_key" ON "Card"("deckId", "id");
