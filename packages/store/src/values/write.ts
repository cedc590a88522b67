import { digestsIn, isRef, type LargeValue, type MaybeRef, refIfLarge } from '@skein/engine'
import { stringifyJson } from '@skein/flow'
import { Prisma } from '../../generated/client.ts'
import { chunks } from '../base/chunks.ts'
import type { OrgDb } from '../base/handles.ts'
import { writerOn } from '../base/insert-rows.ts'
import { againstDeletion, type Row, type Writer } from '../base/writer.ts'

/** A root run or an event, with values that it names. They are kept for as long as it is. */
export type Holding = { orgId: string; holder: string; values: readonly MaybeRef<unknown>[] }

/** Stores the large values that are new, and notes who uses each. Repeating it changes nothing. */
export async function writeValues(tx: Writer, holdings: readonly Holding[]): Promise<void> {
  const uses: Row[] = []
  const byOrg = new Map<string, LargeValue[]>()
  const use = (orgId: string, holder: string, digests: string[]) => {
    for (const digest of new Set(digests)) uses.push({ orgId, holder, digest })
  }
  for (const { orgId, holder, values } of holdings) {
    const refs = values.filter((value) => isRef(value))
    if (refs.length === 0) continue
    use(
      orgId,
      holder,
      refs.flatMap(({ packed }) => digestsIn(packed)),
    )
    byOrg.set(orgId, (byOrg.get(orgId) ?? []).concat(refs.flatMap(({ unstored }) => unstored)))
  }
  if (uses.length === 0) return

  // In one order in every process, or two could each wait for a row that the other has inserted.
  for (const orgId of [...byOrg.keys()].sort()) {
    const added = (await notStored(tx, orgId, byOrg.get(orgId) ?? [])).sort((a, b) => (a.digest < b.digest ? -1 : 1))
    const rows = added.map(({ digest, packed }) => ({ orgId, digest, text: stringifyJson(packed) }))
    await tx.insert('LargeValue', rows, 'ON CONFLICT DO NOTHING')
    for (const { digest, packed } of added) use(orgId, digest, digestsIn(packed))
  }
  await tx.insert('LargeValueUse', uses, 'ON CONFLICT DO NOTHING')
}

/** Gives what to write in place of the value: a reference if it is large. */
export async function storeValue(tx: OrgDb, holder: string, given: MaybeRef): Promise<MaybeRef> {
  const value = refIfLarge(given)
  await writeValues(writerOn(tx), [{ orgId: tx.orgId, holder, values: [value] }])
  return value
}

/** From the top down, since a value that is stored has all its parts. Those that are found cannot be deleted meanwhile. */
async function notStored(tx: Writer, orgId: string, values: LargeValue[]): Promise<LargeValue[]> {
  const seen = new Set<string>()
  let missing: LargeValue[] = []
  for (let level = values; level.length > 0; ) {
    const asked = new Map(level.filter(({ digest }) => !seen.has(digest)).map((value) => [value.digest, value]))
    for (const digest of asked.keys()) seen.add(digest)
    for (const digests of chunks([...asked.keys()])) {
      const found = await tx.query<{ digest: string }>(
        Prisma.sql`SELECT "digest" FROM "LargeValue" WHERE "orgId" = ${orgId} AND "digest" IN (${Prisma.join(digests)}) ${againstDeletion(tx)}`,
      )
      for (const { digest } of found) asked.delete(digest)
    }
    missing = missing.concat([...asked.values()])
    level = [...asked.values()].flatMap(({ parts }) => parts)
  }
  return missing
}
