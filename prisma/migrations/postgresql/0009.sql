-- AlterTable
ALTER TABLE "ApiKey" ADD COLUMN     "createdById" TEXT COLLATE "C",
ADD COLUMN     "revokedBy" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Evaluation" ADD COLUMN     "actorId" TEXT COLLATE "C",
ADD COLUMN     "actorType" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Membership" ADD COLUMN     "providerOnlySince" TIMESTAMP(3),
ADD COLUMN     "ruleRole" TEXT COLLATE "C",
ADD COLUMN     "ssoName" TEXT COLLATE "C",
ADD COLUMN     "ssoSubject" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Organization" ADD COLUMN     "passwordsOffAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Revision" ADD COLUMN     "askedBy" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "actorId" TEXT COLLATE "C",
ADD COLUMN     "actorName" TEXT COLLATE "C",
ADD COLUMN     "actorType" TEXT COLLATE "C",
ADD COLUMN     "modelUses" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "ssoOrgId" TEXT COLLATE "C";

-- CreateTable
CREATE TABLE "AgentYaml" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "slug" TEXT COLLATE "C" NOT NULL,
    "revision" INTEGER NOT NULL,
    "kept" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "AgentYaml_pkey" PRIMARY KEY ("orgId","slug","revision")
);

-- CreateTable
CREATE TABLE "Budget" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "limitUsd" DOUBLE PRECISION NOT NULL,
    "warnAtPercent" DOUBLE PRECISION NOT NULL,
    "timeZone" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Budget_pkey" PRIMARY KEY ("orgId")
);

-- CreateTable
CREATE TABLE "BudgetNotice" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "subject" TEXT COLLATE "C" NOT NULL,
    "data" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "BudgetNotice_pkey" PRIMARY KEY ("orgId","subject")
);

-- CreateTable
CREATE TABLE "DeployRequest" (
    "id" TEXT COLLATE "C" NOT NULL,
    "orgId" TEXT COLLATE "C" NOT NULL,
    "agent" TEXT COLLATE "C" NOT NULL,
    "slugs" TEXT COLLATE "C" NOT NULL,
    "documents" TEXT COLLATE "C" NOT NULL,
    "releases" TEXT COLLATE "C" NOT NULL,
    "note" TEXT COLLATE "C",
    "askerId" TEXT COLLATE "C" NOT NULL,
    "askedBy" TEXT COLLATE "C" NOT NULL,
    "askedAt" DOUBLE PRECISION NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "closedBy" TEXT COLLATE "C",
    "closedAt" DOUBLE PRECISION,
    "comment" TEXT COLLATE "C",
    "released" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
    "unread" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "DeployRequest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OwnMail" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "connection" TEXT COLLATE "C" NOT NULL,
    "chosenById" TEXT COLLATE "C" NOT NULL,
    "chosenBy" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "OwnMail_pkey" PRIMARY KEY ("orgId")
);

-- CreateTable
CREATE TABLE "PasswordReset" (
    "hash" TEXT COLLATE "C" NOT NULL,
    "orgId" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "replaces" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PasswordReset_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "SsoProvider" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "settings" TEXT COLLATE "C" NOT NULL,
    "sealedSecret" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "SsoProvider_pkey" PRIMARY KEY ("orgId")
);

-- CreateTable
CREATE TABLE "RemovedMember" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "ssoSubject" TEXT COLLATE "C",

    CONSTRAINT "RemovedMember_pkey" PRIMARY KEY ("orgId","userId")
);

-- CreateTable
CREATE TABLE "UsageEntry" (
    "id" TEXT COLLATE "C" NOT NULL,
    "orgId" TEXT COLLATE "C" NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "agent" TEXT COLLATE "C" NOT NULL,
    "step" TEXT COLLATE "C" NOT NULL,
    "model" TEXT COLLATE "C" NOT NULL,
    "starter" TEXT COLLATE "C" NOT NULL,
    "test" BOOLEAN NOT NULL,
    "calls" DOUBLE PRECISION NOT NULL,
    "failedCalls" DOUBLE PRECISION NOT NULL,
    "unpriced" DOUBLE PRECISION NOT NULL,
    "inputTokens" DOUBLE PRECISION NOT NULL,
    "outputTokens" DOUBLE PRECISION NOT NULL,
    "costUsd" DOUBLE PRECISION NOT NULL,
    "runs" DOUBLE PRECISION NOT NULL,
    "failedRuns" DOUBLE PRECISION NOT NULL,
    "nestedRuns" DOUBLE PRECISION NOT NULL,
    "failedNested" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "UsageEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "UsageHour" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "agent" TEXT COLLATE "C" NOT NULL,
    "step" TEXT COLLATE "C" NOT NULL,
    "model" TEXT COLLATE "C" NOT NULL,
    "starter" TEXT COLLATE "C" NOT NULL,
    "test" BOOLEAN NOT NULL,
    "calls" DOUBLE PRECISION NOT NULL,
    "failedCalls" DOUBLE PRECISION NOT NULL,
    "unpriced" DOUBLE PRECISION NOT NULL,
    "inputTokens" DOUBLE PRECISION NOT NULL,
    "outputTokens" DOUBLE PRECISION NOT NULL,
    "costUsd" DOUBLE PRECISION NOT NULL,
    "runs" DOUBLE PRECISION NOT NULL,
    "failedRuns" DOUBLE PRECISION NOT NULL,
    "nestedRuns" DOUBLE PRECISION NOT NULL,
    "failedNested" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "UsageHour_pkey" PRIMARY KEY ("orgId","at","agent","step","model","starter","test")
);

-- CreateTable
CREATE TABLE "UsageStarter" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "id" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "agent" TEXT COLLATE "C",

    CONSTRAINT "UsageStarter_pkey" PRIMARY KEY ("orgId","id")
);

-- CreateTable
CREATE TABLE "UsageBacklog" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "startedAt" DOUBLE PRECISION,
    "runId" TEXT COLLATE "C",

    CONSTRAINT "UsageBacklog_pkey" PRIMARY KEY ("orgId")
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

-- AddForeignKey
ALTER TABLE "AgentYaml" ADD CONSTRAINT "AgentYaml_orgId_slug_fkey" FOREIGN KEY ("orgId", "slug") REFERENCES "Agent"("orgId", "slug") ON DELETE CASCADE ON UPDATE CASCADE;
