-- CreateTable
CREATE TABLE "AssistantSetting" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "model" TEXT COLLATE "C" NOT NULL,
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
    "turns" TEXT COLLATE "C" NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Proposal_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Proposal_orgId_agent_userId_key" ON "Proposal"("orgId", "agent", "userId");
