-- AlterTable
ALTER TABLE "CollectionDocument" ADD COLUMN     "embeddingModel" TEXT COLLATE "C",
ADD COLUMN     "embeddingModelId" TEXT COLLATE "C",
ADD COLUMN     "searchable" INTEGER,
ADD COLUMN     "stagedAs" TEXT COLLATE "C",
ADD COLUMN     "vectorSpace" TEXT COLLATE "C",
ADD COLUMN     "warnings" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Evaluation" ADD COLUMN     "gaps" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "EvaluationCase" ADD COLUMN     "gap" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Note" ADD COLUMN     "scratch" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Passage" ADD COLUMN     "staged" BOOLEAN;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "warnings" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "removedFrom" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "StateEntry" ADD COLUMN     "scratch" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "WriteReceipt" ADD COLUMN     "scratch" TEXT COLLATE "C";

-- CreateIndex
CREATE INDEX "Note_scratch_idx" ON "Note"("scratch");

-- CreateIndex
CREATE INDEX "Run_orgId_replayOf_nested_startedAt_idx" ON "Run"("orgId", "replayOf", "nested", "startedAt");

-- CreateIndex
CREATE INDEX "StateEntry_scratch_idx" ON "StateEntry"("scratch");

-- CreateIndex
CREATE INDEX "WriteReceipt_scratch_idx" ON "WriteReceipt"("scratch");
