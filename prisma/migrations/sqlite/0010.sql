-- AlterTable
ALTER TABLE "Dataset" ADD COLUMN "modelCases" INTEGER;
ALTER TABLE "Dataset" ADD COLUMN "modelScorers" TEXT;
ALTER TABLE "Dataset" ADD COLUMN "personCases" INTEGER;

-- AlterTable
ALTER TABLE "DatasetCase" ADD COLUMN "labelledBy" TEXT;

-- AlterTable
ALTER TABLE "Evaluation" ADD COLUMN "proposalId" TEXT;

-- CreateTable
CREATE TABLE "AssistantSetting" (
    "orgId" TEXT NOT NULL PRIMARY KEY,
    "model" TEXT,
    "maxCostUsd" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Proposal" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "orgId" TEXT NOT NULL,
    "agent" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "before" TEXT NOT NULL,
    "copy" TEXT NOT NULL,
    "copyVersion" INTEGER NOT NULL,
    "changedBy" TEXT NOT NULL,
    "askedAt" REAL NOT NULL,
    CONSTRAINT "Proposal_orgId_agent_fkey" FOREIGN KEY ("orgId", "agent") REFERENCES "Agent" ("orgId", "slug") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Proposal_orgId_userId_fkey" FOREIGN KEY ("orgId", "userId") REFERENCES "Membership" ("orgId", "userId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ProposalTurn" (
    "runId" TEXT NOT NULL PRIMARY KEY,
    "orgId" TEXT NOT NULL,
    "proposalId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "request" TEXT NOT NULL,
    "ending" TEXT,
    "askedAt" REAL NOT NULL,
    "budgetUsd" REAL NOT NULL,
    "inputTokens" REAL NOT NULL DEFAULT 0,
    "outputTokens" REAL NOT NULL DEFAULT 0,
    "costUsd" REAL NOT NULL DEFAULT 0,
    "partial" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "ProposalTurn_proposalId_fkey" FOREIGN KEY ("proposalId") REFERENCES "Proposal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ModelComparison" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "orgId" TEXT NOT NULL,
    "agent" TEXT NOT NULL,
    "dataset" TEXT NOT NULL,
    "entries" TEXT NOT NULL,
    "choice" TEXT,
    "startedAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "ProposalCases" (
    "proposalId" TEXT NOT NULL PRIMARY KEY,
    "orgId" TEXT NOT NULL,
    "dataset" TEXT,
    "heldBack" TEXT NOT NULL,
    "favoured" TEXT NOT NULL,
    "hasRead" BOOLEAN NOT NULL,
    "measurement" TEXT,
    CONSTRAINT "ProposalCases_proposalId_fkey" FOREIGN KEY ("proposalId") REFERENCES "Proposal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DraftedDataset" (
    "proposalId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "orgId" TEXT NOT NULL,
    "sealedCases" TEXT NOT NULL,
    "scorers" TEXT NOT NULL,

    PRIMARY KEY ("proposalId", "name"),
    CONSTRAINT "DraftedDataset_proposalId_fkey" FOREIGN KEY ("proposalId") REFERENCES "Proposal" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SeenDraft" (
    "orgId" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "version" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "isWhole" BOOLEAN NOT NULL,
    "seenAt" REAL NOT NULL,

    PRIMARY KEY ("orgId", "slug", "version"),
    CONSTRAINT "SeenDraft_orgId_slug_fkey" FOREIGN KEY ("orgId", "slug") REFERENCES "Agent" ("orgId", "slug") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Proposal_orgId_userId_idx" ON "Proposal"("orgId", "userId");

-- CreateIndex
CREATE INDEX "Proposal_askedAt_idx" ON "Proposal"("askedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Proposal_orgId_agent_userId_key" ON "Proposal"("orgId", "agent", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "ProposalTurn_proposalId_position_key" ON "ProposalTurn"("proposalId", "position");

-- CreateIndex
CREATE INDEX "ModelComparison_orgId_agent_dataset_startedAt_idx" ON "ModelComparison"("orgId", "agent", "dataset", "startedAt");

-- CreateIndex
CREATE INDEX "Evaluation_proposalId_idx" ON "Evaluation"("proposalId");
