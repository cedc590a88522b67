-- CreateTable
CREATE TABLE "AssistantSetting" (
    "orgId" TEXT NOT NULL PRIMARY KEY,
    "model" TEXT NOT NULL,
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
    "turns" TEXT NOT NULL,
    "createdAt" REAL NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Proposal_orgId_agent_userId_key" ON "Proposal"("orgId", "agent", "userId");
