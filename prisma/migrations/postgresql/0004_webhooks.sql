-- Skein queues deliveries itself, in packages/store/src/webhooks/announce.ts.
DROP TRIGGER "Run_announce_insert" ON "Run";
DROP TRIGGER "Run_announce_update" ON "Run";
DROP TRIGGER "Approval_announce" ON "Approval";
DROP FUNCTION skein_announce_run();
DROP FUNCTION skein_announce_approval();
