-- CreateTable
CREATE TABLE "Connection" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "sealedSettings" TEXT COLLATE "C" NOT NULL,
    "updatedBy" TEXT COLLATE "C" NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,
    "lastTest" TEXT COLLATE "C",

    CONSTRAINT "Connection_pkey" PRIMARY KEY ("orgId","name")
);

-- CreateTable
CREATE TABLE "OperationSet" (
    "id" TEXT COLLATE "C" NOT NULL,
    "orgId" TEXT COLLATE "C" NOT NULL,
    "connection" TEXT COLLATE "C" NOT NULL,
    "isCurrent" BOOLEAN NOT NULL,
    "changedAt" DOUBLE PRECISION NOT NULL,
    "size" INTEGER NOT NULL,
    "about" TEXT COLLATE "C" NOT NULL,
    "index" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "OperationSet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Operation" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "setId" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "packed" BYTEA NOT NULL,

    CONSTRAINT "Operation_pkey" PRIMARY KEY ("setId","position")
);

-- CreateTable
CREATE TABLE "Consent" (
    "id" TEXT COLLATE "C" NOT NULL,
    "orgId" TEXT COLLATE "C" NOT NULL,
    "sessionId" TEXT COLLATE "C" NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "sealedRequest" TEXT COLLATE "C",
    "failure" TEXT COLLATE "C",
    "expiresAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Consent_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "OperationSet_orgId_connection_idx" ON "OperationSet"("orgId", "connection");

-- CreateIndex
CREATE INDEX "Consent_orgId_idx" ON "Consent"("orgId");
