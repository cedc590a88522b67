-- CreateTable
CREATE TABLE "LargeValue" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "digest" TEXT COLLATE "C" NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "LargeValue_pkey" PRIMARY KEY ("orgId","digest")
);

-- CreateTable
CREATE TABLE "LargeValueUse" (
    "orgId" TEXT COLLATE "C" NOT NULL,
    "holder" TEXT COLLATE "C" NOT NULL,
    "digest" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "LargeValueUse_pkey" PRIMARY KEY ("holder","orgId","digest")
);

-- CreateIndex
CREATE INDEX "LargeValueUse_orgId_digest_idx" ON "LargeValueUse"("orgId", "digest");

-- AddForeignKey
ALTER TABLE "LargeValueUse" ADD CONSTRAINT "LargeValueUse_orgId_digest_fkey" FOREIGN KEY ("orgId", "digest") REFERENCES "LargeValue"("orgId", "digest") ON DELETE RESTRICT ON UPDATE CASCADE;
