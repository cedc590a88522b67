-- Members who were removed before now kept their sessions.
DELETE FROM "Session" WHERE "userId" NOT IN (SELECT "userId" FROM "Membership");
