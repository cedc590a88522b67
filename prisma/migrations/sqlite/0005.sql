-- AlterTable
ALTER TABLE "Dataset" ADD COLUMN "firstId" TEXT;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN "blame" INTEGER;
ALTER TABLE "Run" ADD COLUMN "crashes" INTEGER;
ALTER TABLE "Run" ADD COLUMN "ownerId" TEXT;

-- CreateTable
CREATE TABLE "WriteProbe" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "filler" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Worker" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "seenAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "LargeValue" (
    "orgId" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    PRIMARY KEY ("orgId", "digest")
);

-- CreateTable
CREATE TABLE "LargeValueUse" (
    "orgId" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "digest" TEXT NOT NULL,

    PRIMARY KEY ("holder", "orgId", "digest"),
    CONSTRAINT "LargeValueUse_orgId_digest_fkey" FOREIGN KEY ("orgId", "digest") REFERENCES "LargeValue" ("orgId", "digest") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "LargeValueUse_orgId_digest_idx" ON "LargeValueUse"("orgId", "digest");

-- CreateIndex
CREATE INDEX "InboxMessage_cancels_idx" ON "InboxMessage"("cancels");

-- CreateIndex
CREATE INDEX "WriteReceipt_orgId_agent_idx" ON "WriteReceipt"("orgId", "agent");
