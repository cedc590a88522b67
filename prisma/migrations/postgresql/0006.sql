-- CreateTable
CREATE TABLE "PendingStateWrite" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "entryId" TEXT COLLATE "C" NOT NULL,
    "runId" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C",
    "size" INTEGER NOT NULL,
    "addsFrom" INTEGER,

    CONSTRAINT "PendingStateWrite_pkey" PRIMARY KEY ("entryId","runId")
);

-- CreateTable
CREATE TABLE "PendingStateMember" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "entryId" TEXT COLLATE "C" NOT NULL,
    "runId" TEXT COLLATE "C" NOT NULL,
    "digest" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "PendingStateMember_pkey" PRIMARY KEY ("entryId","digest","runId")
);

-- CreateTable
CREATE TABLE "Variable" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,
    "updatedBy" TEXT COLLATE "C" NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Variable_pkey" PRIMARY KEY ("orgId","name")
);

-- CreateIndex
CREATE INDEX "PendingStateWrite_runId_idx" ON "PendingStateWrite"("runId");

-- CreateIndex
CREATE INDEX "PendingStateMember_entryId_runId_position_idx" ON "PendingStateMember"("entryId", "runId", "position");

-- AddForeignKey
ALTER TABLE "PendingStateWrite" ADD CONSTRAINT "PendingStateWrite_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "StateEntry"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PendingStateMember" ADD CONSTRAINT "PendingStateMember_entryId_runId_fkey" FOREIGN KEY ("entryId", "runId") REFERENCES "PendingStateWrite"("entryId", "runId") ON DELETE CASCADE ON UPDATE CASCADE;
