-- Earlier runs name their trigger only at the start of their idempotency key.
UPDATE "Run" SET "triggerId" = t."id", "triggerName" = t."name"
FROM "IdempotencyKey" k JOIN "Trigger" t ON t."id" = split_part(k."key", '/', 1)
WHERE "Run"."rootId" = k."runId";
