-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "triggerId" TEXT COLLATE "C",
ADD COLUMN     "triggerName" TEXT COLLATE "C";
