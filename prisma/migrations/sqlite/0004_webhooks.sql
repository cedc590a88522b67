-- Skein queues deliveries itself, in packages/store/src/webhooks/announce.ts.
DROP TRIGGER IF EXISTS "Run_announce_insert";
DROP TRIGGER IF EXISTS "Run_announce_update";
DROP TRIGGER IF EXISTS "Approval_announce";
