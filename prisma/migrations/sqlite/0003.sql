-- AlterTable
ALTER TABLE "Approval" ADD COLUMN "askedData" TEXT;

-- AlterTable
ALTER TABLE "CollectionDocument" ADD COLUMN "replacedBy" TEXT;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN "triggerId" TEXT;
ALTER TABLE "Run" ADD COLUMN "triggerName" TEXT;

-- AlterTable
ALTER TABLE "Trigger" ADD COLUMN "lastErrorAt" REAL;
ALTER TABLE "Trigger" ADD COLUMN "refusedAt" REAL;
ALTER TABLE "Trigger" ADD COLUMN "refusedCount" INTEGER;
ALTER TABLE "Trigger" ADD COLUMN "refusedReason" TEXT;
