-- The runs that exist are counted in the background, from their journals.
INSERT INTO "UsageBacklog" ("orgId") SELECT "id" FROM "Organization";
