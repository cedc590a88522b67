-- DropIndex
DROP INDEX "Approval_status_expiresAt_idx";

-- AlterTable
ALTER TABLE "InboxMessage" ADD COLUMN     "cancels" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Suspension" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "runId" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "span" INTEGER NOT NULL,
    "path" TEXT COLLATE "C" NOT NULL,
    "until" DOUBLE PRECISION,
    "event" TEXT COLLATE "C",
    "dueAt" DOUBLE PRECISION,
    "answered" BOOLEAN NOT NULL,

    CONSTRAINT "Suspension_pkey" PRIMARY KEY ("runId","key")
);

-- CreateTable
CREATE TABLE "Event" (
    "id" TEXT COLLATE "C" NOT NULL,
    "orgId" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "sentAt" DOUBLE PRECISION NOT NULL,
    "idempotencyKey" TEXT COLLATE "C",
    "bodyHash" TEXT COLLATE "C",
    "agents" TEXT COLLATE "C",
    "data" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TakenEvent" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "runId" TEXT COLLATE "C" NOT NULL,
    "eventId" TEXT COLLATE "C" NOT NULL,
    "suspensionKey" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "TakenEvent_pkey" PRIMARY KEY ("runId","eventId")
);

-- CreateIndex
CREATE INDEX "Suspension_dueAt_span_idx" ON "Suspension"("dueAt", "span");

-- CreateIndex
CREATE INDEX "Suspension_event_orgId_runId_idx" ON "Suspension"("event", "orgId", "runId");

-- CreateIndex
CREATE INDEX "Event_orgId_key_sentAt_id_idx" ON "Event"("orgId", "key", "sentAt", "id");

-- CreateIndex
CREATE INDEX "Event_orgId_sentAt_idx" ON "Event"("orgId", "sentAt");

-- CreateIndex
CREATE UNIQUE INDEX "Event_orgId_idempotencyKey_key" ON "Event"("orgId", "idempotencyKey");

-- AddForeignKey
ALTER TABLE "Suspension" ADD CONSTRAINT "Suspension_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TakenEvent" ADD CONSTRAINT "TakenEvent_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;
