-- AlterTable
ALTER TABLE "CollectionDocument" ADD COLUMN "embeddingModel" TEXT;
ALTER TABLE "CollectionDocument" ADD COLUMN "embeddingModelId" TEXT;
ALTER TABLE "CollectionDocument" ADD COLUMN "searchable" INTEGER;
ALTER TABLE "CollectionDocument" ADD COLUMN "stagedAs" TEXT;
ALTER TABLE "CollectionDocument" ADD COLUMN "vectorSpace" TEXT;
ALTER TABLE "CollectionDocument" ADD COLUMN "warnings" TEXT;

-- AlterTable
ALTER TABLE "Evaluation" ADD COLUMN "gaps" TEXT;

-- AlterTable
ALTER TABLE "EvaluationCase" ADD COLUMN "gap" TEXT;

-- AlterTable
ALTER TABLE "Note" ADD COLUMN "scratch" TEXT;

-- AlterTable
ALTER TABLE "Passage" ADD COLUMN "staged" BOOLEAN;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN "warnings" TEXT;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN "removedFrom" TEXT;

-- AlterTable
ALTER TABLE "StateEntry" ADD COLUMN "scratch" TEXT;

-- AlterTable
ALTER TABLE "WriteReceipt" ADD COLUMN "scratch" TEXT;

-- CreateIndex
CREATE INDEX "Note_scratch_idx" ON "Note"("scratch");

-- CreateIndex
CREATE INDEX "Run_orgId_replayOf_nested_startedAt_idx" ON "Run"("orgId", "replayOf", "nested", "startedAt");

-- CreateIndex
CREATE INDEX "StateEntry_scratch_idx" ON "StateEntry"("scratch");

-- CreateIndex
CREATE INDEX "WriteReceipt_scratch_idx" ON "WriteReceipt"("scratch");
