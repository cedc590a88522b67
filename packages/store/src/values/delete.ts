import { Prisma } from '../../generated/client.ts'
import { chunks } from '../base/chunks.ts'
import type { OrgDb, UnboundDb } from '../base/handles.ts'
import { pagesOfDigests } from './read.ts'

const { sql, join } = Prisma

/** The holder of the values that have lost a user, until they are looked at. So a crash leaves none forgotten. */
const RELEASED = ''
const AT_ONCE = 250

/** Call it in the transaction that deletes the holders. `deleteUnusedValues` does the rest. */
export async function releaseValues(tx: OrgDb, holders: string[]): Promise<void> {
  for (const some of chunks(holders)) {
    const theirs = sql`FROM "LargeValueUse" WHERE "holder" IN (${join(some)}) AND "orgId" = ${tx.orgId}`
    await tx.execute(sql`
      INSERT INTO "LargeValueUse" ("orgId", "holder", "digest")
      SELECT "orgId", CAST(${RELEASED} AS TEXT), "digest" ${theirs} ON CONFLICT DO NOTHING`)
    await tx.execute(sql`DELETE ${theirs}`)
  }
}

/** Deletes the released values that nothing else uses, and then their parts, a few at a time. `proceed` throws to stop it. */
export async function deleteUnusedValues(db: UnboundDb, proceed: () => void): Promise<void> {
  for (;;) {
    const released = await db.largeValueUse.findMany({ where: { holder: RELEASED }, take: AT_ONCE })
    const orgId = released[0]?.orgId
    if (orgId === undefined) return
    for (const digests of pagesOfDigests(released.filter((use) => use.orgId === orgId).map(({ digest }) => digest))) {
      proceed()
      await db.forOrg(orgId).transaction((tx) => deleteIfUnused(tx, digests))
      await new Promise(setImmediate)
    }
  }
}

async function deleteIfUnused(tx: OrgDb, digests: string[]): Promise<void> {
  const these = sql`"orgId" = ${tx.orgId} AND "digest" IN (${join(digests)})`
  // Waits for each commit that has found one of them stored, so that its use counts below.
  if (tx.dialect === 'postgresql') await tx.query(sql`SELECT "digest" FROM "LargeValue" WHERE ${these} FOR UPDATE`)
  await tx.execute(sql`DELETE FROM "LargeValueUse" WHERE "holder" = ${RELEASED} AND ${these}`)
  const deleted = await tx.query<{ digest: string }>(sql`
    DELETE FROM "LargeValue" WHERE ${these} AND NOT EXISTS (
      SELECT 1 FROM "LargeValueUse" u WHERE u."orgId" = "LargeValue"."orgId" AND u."digest" = "LargeValue"."digest")
    RETURNING "digest"`)
  await releaseValues(
    tx,
    deleted.map(({ digest }) => digest),
  )
}
