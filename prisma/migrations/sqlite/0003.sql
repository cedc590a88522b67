-- AlterTable
ALTER TABLE "Run" ADD COLUMN "triggerId" TEXT;
ALTER TABLE "Run" ADD COLUMN "triggerName" TEXT;
