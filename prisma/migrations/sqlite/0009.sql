-- AlterTable
ALTER TABLE "ApiKey" ADD COLUMN "createdById" TEXT;
ALTER TABLE "ApiKey" ADD COLUMN "revokedBy" TEXT;

-- AlterTable
ALTER TABLE "Evaluation" ADD COLUMN "actorId" TEXT;
ALTER TABLE "Evaluation" ADD COLUMN "actorType" TEXT;

-- AlterTable
ALTER TABLE "Membership" ADD COLUMN "providerOnlySince" DATETIME;
ALTER TABLE "Membership" ADD COLUMN "ruleRole" TEXT;
ALTER TABLE "Membership" ADD COLUMN "ssoName" TEXT;
ALTER TABLE "Membership" ADD COLUMN "ssoSubject" TEXT;

-- AlterTable
ALTER TABLE "Organization" ADD COLUMN "passwordsOffAt" DATETIME;

-- AlterTable
ALTER TABLE "Revision" ADD COLUMN "askedBy" TEXT;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN "actorId" TEXT;
ALTER TABLE "Run" ADD COLUMN "actorName" TEXT;
ALTER TABLE "Run" ADD COLUMN "actorType" TEXT;
ALTER TABLE "Run" ADD COLUMN "modelUses" TEXT;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN "ssoOrgId" TEXT;

-- CreateTable
CREATE TABLE "AgentYaml" (
    "orgId" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "kept" TEXT NOT NULL,

    PRIMARY KEY ("orgId", "slug", "revision"),
    CONSTRAINT "AgentYaml_orgId_slug_fkey" FOREIGN KEY ("orgId", "slug") REFERENCES "Agent" ("orgId", "slug") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Budget" (
    "orgId" TEXT NOT NULL PRIMARY KEY,
    "limitUsd" REAL NOT NULL,
    "warnAtPercent" REAL NOT NULL,
    "timeZone" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "BudgetNotice" (
    "orgId" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    PRIMARY KEY ("orgId", "subject")
);

-- CreateTable
CREATE TABLE "DeployRequest" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "orgId" TEXT NOT NULL,
    "agent" TEXT NOT NULL,
    "slugs" TEXT NOT NULL,
    "documents" TEXT NOT NULL,
    "releases" TEXT NOT NULL,
    "note" TEXT,
    "askerId" TEXT NOT NULL,
    "askedBy" TEXT NOT NULL,
    "askedAt" REAL NOT NULL,
    "status" TEXT NOT NULL,
    "closedBy" TEXT,
    "closedAt" REAL,
    "comment" TEXT,
    "released" TEXT NOT NULL DEFAULT '[]',
    "unread" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "OwnMail" (
    "orgId" TEXT NOT NULL PRIMARY KEY,
    "connection" TEXT NOT NULL,
    "chosenById" TEXT NOT NULL,
    "chosenBy" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "PasswordReset" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "orgId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "replaces" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "SsoProvider" (
    "orgId" TEXT NOT NULL PRIMARY KEY,
    "settings" TEXT NOT NULL,
    "sealedSecret" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "RemovedMember" (
    "orgId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "ssoSubject" TEXT,

    PRIMARY KEY ("orgId", "userId")
);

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
    "agent" TEXT,

    PRIMARY KEY ("orgId", "id")
);

-- CreateTable
CREATE TABLE "UsageBacklog" (
    "orgId" TEXT NOT NULL PRIMARY KEY,
    "startedAt" REAL,
    "runId" TEXT
);

-- CreateIndex
CREATE INDEX "DeployRequest_orgId_agent_askedAt_idx" ON "DeployRequest"("orgId", "agent", "askedAt");

-- CreateIndex
CREATE INDEX "DeployRequest_orgId_status_idx" ON "DeployRequest"("orgId", "status");

-- CreateIndex
CREATE INDEX "DeployRequest_orgId_askerId_unread_idx" ON "DeployRequest"("orgId", "askerId", "unread");

-- CreateIndex
CREATE INDEX "PasswordReset_orgId_idx" ON "PasswordReset"("orgId");

-- CreateIndex
CREATE INDEX "PasswordReset_expiresAt_idx" ON "PasswordReset"("expiresAt");

-- CreateIndex
CREATE INDEX "UsageEntry_orgId_at_idx" ON "UsageEntry"("orgId", "at");

-- CreateIndex
CREATE UNIQUE INDEX "Membership_orgId_ssoSubject_key" ON "Membership"("orgId", "ssoSubject");
