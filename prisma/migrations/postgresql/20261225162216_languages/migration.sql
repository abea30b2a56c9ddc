-- AlterTable
ALTER TABLE "Challenge" ADD COLUMN     "replyKey" TEXT;

-- AlterTable
ALTER TABLE "Server" ADD COLUMN     "followedLanguage" TEXT NOT NULL DEFAULT 'en',
ADD COLUMN     "language" TEXT;
