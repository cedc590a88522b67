-- CreateTable
CREATE TABLE "PendingStateWrite" (
    "orgId" TEXT NOT NULL,
    "entryId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "value" TEXT,
    "size" INTEGER NOT NULL,
    "addsFrom" INTEGER,

    PRIMARY KEY ("entryId", "runId"),
    CONSTRAINT "PendingStateWrite_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "StateEntry" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PendingStateMember" (
    "orgId" TEXT NOT NULL,
    "entryId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "value" TEXT NOT NULL,

    PRIMARY KEY ("entryId", "digest", "runId"),
    CONSTRAINT "PendingStateMember_entryId_runId_fkey" FOREIGN KEY ("entryId", "runId") REFERENCES "PendingStateWrite" ("entryId", "runId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Variable" (
    "orgId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "updatedBy" TEXT NOT NULL,
    "updatedAt" DATETIME NOT NULL,

    PRIMARY KEY ("orgId", "name")
);

-- CreateIndex
CREATE INDEX "PendingStateWrite_runId_idx" ON "PendingStateWrite"("runId");

-- CreateIndex
CREATE INDEX "PendingStateMember_entryId_runId_position_idx" ON "PendingStateMember"("entryId", "runId", "position");
