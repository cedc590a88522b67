-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "warnings" TEXT COLLATE "C";
