-- AlterTable
ALTER TABLE "Approval" ADD COLUMN     "askedData" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "CollectionDocument" ADD COLUMN     "replacedBy" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "triggerId" TEXT COLLATE "C",
ADD COLUMN     "triggerName" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Trigger" ADD COLUMN     "lastErrorAt" DOUBLE PRECISION,
ADD COLUMN     "refusedAt" DOUBLE PRECISION,
ADD COLUMN     "refusedCount" INTEGER,
ADD COLUMN     "refusedReason" TEXT COLLATE "C";
