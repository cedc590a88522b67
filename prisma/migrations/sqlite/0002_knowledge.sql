-- A document that was being read has only some of its passages.
UPDATE "Passage" SET "staged" = true
WHERE "documentId" IN (SELECT "id" FROM "CollectionDocument" WHERE "status" = 'reading' AND "done" > 0);

UPDATE "CollectionDocument" SET "searchable" = (
    SELECT count(*) FROM "Passage" WHERE "documentId" = "CollectionDocument"."id" AND "staged" IS NULL
);

-- Until now a collection's vectors were kept under its id, and taken to be those of its model.
UPDATE "CollectionDocument" SET "embeddingModel" = (
    SELECT "embeddingModel" FROM "Collection" WHERE "id" = "CollectionDocument"."collectionId"
) WHERE "status" = 'ready';

UPDATE "CollectionDocument" SET "vectorSpace" = "collectionId", "embeddingModelId" = (
    SELECT json_extract("settings", '$.model') FROM "LanguageModel"
    WHERE "orgId" = "CollectionDocument"."orgId" AND "name" = "CollectionDocument"."embeddingModel"
) WHERE "embeddingModel" IS NOT NULL;
