-- AlterTable
ALTER TABLE "Server" ADD COLUMN "englishWords" BOOLEAN NOT NULL DEFAULT false;
