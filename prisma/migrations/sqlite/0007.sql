-- CreateTable
CREATE TABLE "Connection" (
    "orgId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "sealedSettings" TEXT NOT NULL,
    "updatedBy" TEXT NOT NULL,
    "updatedAt" DATETIME NOT NULL,
    "lastTest" TEXT,

    PRIMARY KEY ("orgId", "name")
);

-- CreateTable
CREATE TABLE "OperationSet" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "orgId" TEXT NOT NULL,
    "connection" TEXT NOT NULL,
    "isCurrent" BOOLEAN NOT NULL,
    "changedAt" REAL NOT NULL,
    "size" INTEGER NOT NULL,
    "about" TEXT NOT NULL,
    "index" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Operation" (
    "orgId" TEXT NOT NULL,
    "setId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "packed" BLOB NOT NULL,

    PRIMARY KEY ("setId", "position")
);

-- CreateTable
CREATE TABLE "Consent" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "orgId" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "sealedRequest" TEXT,
    "failure" TEXT,
    "expiresAt" REAL NOT NULL
);

-- CreateIndex
CREATE INDEX "OperationSet_orgId_connection_idx" ON "OperationSet"("orgId", "connection");

-- CreateIndex
CREATE INDEX "Consent_orgId_idx" ON "Consent"("orgId");
