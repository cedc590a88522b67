-- AlterTable
ALTER TABLE "Run" ADD COLUMN "actorId" TEXT;
ALTER TABLE "Run" ADD COLUMN "actorName" TEXT;
ALTER TABLE "Run" ADD COLUMN "actorType" TEXT;
ALTER TABLE "Run" ADD COLUMN "modelUses" TEXT;

-- CreateTable
CREATE TABLE "UsageEntry" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "orgId" TEXT NOT NULL,
    "at" REAL NOT NULL,
    "agent" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "starter" TEXT NOT NULL,
    "test" BOOLEAN NOT NULL,
    "calls" REAL NOT NULL,
    "failedCalls" REAL NOT NULL,
    "unpriced" REAL NOT NULL,
    "inputTokens" REAL NOT NULL,
    "outputTokens" REAL NOT NULL,
    "costUsd" REAL NOT NULL,
    "runs" REAL NOT NULL,
    "failedRuns" REAL NOT NULL,
    "nestedRuns" REAL NOT NULL,
    "failedNested" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "UsageHour" (
    "orgId" TEXT NOT NULL,
    "at" REAL NOT NULL,
    "agent" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "starter" TEXT NOT NULL,
    "test" BOOLEAN NOT NULL,
    "calls" REAL NOT NULL,
    "failedCalls" REAL NOT NULL,
    "unpriced" REAL NOT NULL,
    "inputTokens" REAL NOT NULL,
    "outputTokens" REAL NOT NULL,
    "costUsd" REAL NOT NULL,
    "runs" REAL NOT NULL,
    "failedRuns" REAL NOT NULL,
    "nestedRuns" REAL NOT NULL,
    "failedNested" REAL NOT NULL,

    PRIMARY KEY ("orgId", "at", "agent", "step", "model", "starter", "test")
);

-- CreateTable
CREATE TABLE "UsageStarter" (
    "orgId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    PRIMARY KEY ("orgId", "id")
);

-- CreateTable
CREATE TABLE "UsageBacklog" (
    "orgId" TEXT NOT NULL PRIMARY KEY,
    "startedAt" REAL,
    "runId" TEXT
);

-- CreateIndex
CREATE INDEX "UsageEntry_orgId_at_idx" ON "UsageEntry"("orgId", "at");
