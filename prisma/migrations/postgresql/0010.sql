-- AlterTable
ALTER TABLE "Dataset" ADD COLUMN     "modelCases" INTEGER,
ADD COLUMN     "modelScorers" TEXT COLLATE "C",
ADD COLUMN     "personCases" INTEGER;

-- AlterTable
ALTER TABLE "DatasetCase" ADD COLUMN     "labelledBy" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Evaluation" ADD COLUMN     "proposalId" TEXT COLLATE "C";

-- CreateTable
CREATE TABLE "AssistantSetting" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "model" TEXT COLLATE "C",
    "maxCostUsd" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "AssistantSetting_pkey" PRIMARY KEY ("orgId")
);

-- CreateTable
CREATE TABLE "Proposal" (
    "id" TEXT COLLATE "C" NOT NULL,
    "orgId" TEXT COLLATE "C" NOT NULL,
    "agent" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "before" TEXT COLLATE "C" NOT NULL,
    "copy" TEXT COLLATE "C" NOT NULL,
    "copyVersion" INTEGER NOT NULL,
    "changedBy" TEXT COLLATE "C" NOT NULL,
    "askedAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Proposal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ProposalTurn" (
    "runId" TEXT COLLATE "C" NOT NULL,
    "orgId" TEXT COLLATE "C" NOT NULL,
    "proposalId" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "request" TEXT COLLATE "C" NOT NULL,
    "ending" TEXT COLLATE "C",
    "askedAt" DOUBLE PRECISION NOT NULL,
    "budgetUsd" DOUBLE PRECISION NOT NULL,
    "inputTokens" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "outputTokens" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "costUsd" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "partial" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "ProposalTurn_pkey" PRIMARY KEY ("runId")
);

-- CreateTable
CREATE TABLE "ModelComparison" (
    "id" TEXT COLLATE "C" NOT NULL,
    "orgId" TEXT COLLATE "C" NOT NULL,
    "agent" TEXT COLLATE "C" NOT NULL,
    "dataset" TEXT COLLATE "C" NOT NULL,
    "entries" TEXT COLLATE "C" NOT NULL,
    "choice" TEXT COLLATE "C",
    "startedAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "ModelComparison_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ProposalCases" (
    "proposalId" TEXT COLLATE "C" NOT NULL,
    "orgId" TEXT COLLATE "C" NOT NULL,
    "dataset" TEXT COLLATE "C",
    "heldBack" TEXT COLLATE "C" NOT NULL,
    "favoured" TEXT COLLATE "C" NOT NULL,
    "hasRead" BOOLEAN NOT NULL,
    "measurement" TEXT COLLATE "C",

    CONSTRAINT "ProposalCases_pkey" PRIMARY KEY ("proposalId")
);

-- CreateTable
CREATE TABLE "DraftedDataset" (
    "proposalId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "orgId" TEXT COLLATE "C" NOT NULL,
    "sealedCases" TEXT COLLATE "C" NOT NULL,
    "scorers" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "DraftedDataset_pkey" PRIMARY KEY ("proposalId","name")
);

-- CreateTable
CREATE TABLE "SeenDraft" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "slug" TEXT COLLATE "C" NOT NULL,
    "version" TEXT COLLATE "C" NOT NULL,
    "content" TEXT COLLATE "C" NOT NULL,
    "isWhole" BOOLEAN NOT NULL,
    "seenAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "SeenDraft_pkey" PRIMARY KEY ("orgId","slug","version")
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

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_orgId_agent_fkey" FOREIGN KEY ("orgId", "agent") REFERENCES "Agent"("orgId", "slug") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_orgId_userId_fkey" FOREIGN KEY ("orgId", "userId") REFERENCES "Membership"("orgId", "userId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProposalTurn" ADD CONSTRAINT "ProposalTurn_proposalId_fkey" FOREIGN KEY ("proposalId") REFERENCES "Proposal"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProposalCases" ADD CONSTRAINT "ProposalCases_proposalId_fkey" FOREIGN KEY ("proposalId") REFERENCES "Proposal"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftedDataset" ADD CONSTRAINT "DraftedDataset_proposalId_fkey" FOREIGN KEY ("proposalId") REFERENCES "Proposal"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeenDraft" ADD CONSTRAINT "SeenDraft_orgId_slug_fkey" FOREIGN KEY ("orgId", "slug") REFERENCES "Agent"("orgId", "slug") ON DELETE CASCADE ON UPDATE CASCADE;
