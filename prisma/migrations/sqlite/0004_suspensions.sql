-- An approval that is pending becomes a suspension, which is what expires it.
INSERT INTO "Suspension" ("orgId", "runId", "key", "type", "span", "path", "until", "dueAt", "answered")
SELECT "orgId", "runId", "id", 'approval', "span", "path", "expiresAt", "expiresAt", false
FROM "Approval" WHERE "status" = 'pending';

-- Earlier releases wrote a cancellation as {"id":…,"type":"cancel"}. A decision ends in two braces.
UPDATE "InboxMessage" SET "cancels" = true WHERE "message" LIKE '%"type":"cancel"}';
