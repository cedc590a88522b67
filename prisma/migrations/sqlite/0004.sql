-- DropIndex
DROP INDEX "Approval_status_expiresAt_idx";

-- CreateTable
CREATE TABLE "Suspension" (
    "orgId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "span" INTEGER NOT NULL,
    "path" TEXT NOT NULL,
    "until" REAL,
    "event" TEXT,
    "dueAt" REAL,
    "answered" BOOLEAN NOT NULL,

    PRIMARY KEY ("runId", "key"),
    CONSTRAINT "Suspension_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Event" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "orgId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "sentAt" REAL NOT NULL,
    "idempotencyKey" TEXT,
    "bodyHash" TEXT,
    "agents" TEXT,
    "data" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "TakenEvent" (
    "orgId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "eventId" TEXT NOT NULL,
    "suspensionKey" TEXT NOT NULL,

    PRIMARY KEY ("runId", "eventId"),
    CONSTRAINT "TakenEvent_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_InboxMessage" (
    "orgId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "cancels" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("runId", "id"),
    CONSTRAINT "InboxMessage_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_InboxMessage" ("id", "message", "orgId", "runId") SELECT "id", "message", "orgId", "runId" FROM "InboxMessage";
DROP TABLE "InboxMessage";
ALTER TABLE "new_InboxMessage" RENAME TO "InboxMessage";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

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
