-- AlterTable
ALTER TABLE "Run" ADD COLUMN "warnings" TEXT;
