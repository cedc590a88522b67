-- AlterTable
ALTER TABLE "Dataset" ADD COLUMN     "firstId" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "blame" INTEGER,
ADD COLUMN     "crashes" INTEGER,
ADD COLUMN     "ownerId" TEXT COLLATE "C";

-- CreateTable
CREATE TABLE "WriteProbe" (
    "id" INTEGER NOT NULL,
    "filler" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "WriteProbe_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Worker" (
    "id" TEXT COLLATE "C" NOT NULL,
    "seenAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Worker_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LargeValue" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "digest" TEXT COLLATE "C" NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "LargeValue_pkey" PRIMARY KEY ("orgId","digest")
);

-- CreateTable
CREATE TABLE "LargeValueUse" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "holder" TEXT COLLATE "C" NOT NULL,
    "digest" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "LargeValueUse_pkey" PRIMARY KEY ("holder","orgId","digest")
);

-- CreateIndex
CREATE INDEX "LargeValueUse_orgId_digest_idx" ON "LargeValueUse"("orgId", "digest");

-- CreateIndex
CREATE INDEX "InboxMessage_cancels_idx" ON "InboxMessage"("cancels");

-- CreateIndex
CREATE INDEX "WriteReceipt_orgId_agent_idx" ON "WriteReceipt"("orgId", "agent");

-- AddForeignKey
ALTER TABLE "LargeValueUse" ADD CONSTRAINT "LargeValueUse_orgId_digest_fkey" FOREIGN KEY ("orgId", "digest") REFERENCES "LargeValue"("orgId", "digest") ON DELETE RESTRICT ON UPDATE CASCADE;
