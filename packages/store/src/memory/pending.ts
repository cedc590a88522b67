// Writes with `keep: on-success`, which wait beside an entry until their root run ends. The entry must be locked.
import { type Json, parseJson } from '@skein/flow'
import { Prisma } from '../../generated/client.ts'
import { fromExcluded } from '../base/insert-rows.ts'
import type { Writer } from '../base/writer.ts'
import {
  addMembers,
  digestsIn,
  digestsOf,
  type Entry,
  type EntryRef,
  isEntry,
  isOfEntry,
  listedIn,
  lockEntry,
  type Member,
  memberOf,
  readValue,
  replaceValue,
  unknownOf,
} from './entries.ts'

const { sql, join } = Prisma

/** One run's writes to one entry, as the model `PendingStateWrite` describes them. */
type Pending = { value: string | null; size: number; addsFrom: number | null }

const isOfRun = (entry: EntryRef, runId: string) => sql`${isOfEntry(entry)} AND "runId" = ${runId}`

async function pendingOf(tx: Writer, entry: EntryRef, runId: string): Promise<Pending> {
  const [row] = await tx.query<Pending>(
    sql`SELECT "value", "size", "addsFrom" FROM "PendingStateWrite" WHERE ${isOfRun(entry, runId)}`,
  )
  if (!row) return { value: null, size: 0, addsFrom: null }
  return { value: row.value, size: Number(row.size), addsFrom: row.addsFrom === null ? null : Number(row.addsFrom) }
}

function savePending(tx: Writer, { orgId, id: entryId }: EntryRef, runId: string, { value, size, addsFrom }: Pending) {
  const onConflict = `ON CONFLICT ("entryId", "runId") DO UPDATE SET ${fromExcluded(['value', 'size', 'addsFrom'])}`
  return tx.insert('PendingStateWrite', [{ orgId, entryId, runId, value, size, addsFrom }], onConflict)
}

/** The members that the run added after its last `set`. Nothing if it has not used `addNew` since. */
async function addedBy(tx: Writer, entry: EntryRef, runId: string, { addsFrom }: Pending) {
  if (addsFrom === null) return undefined
  return tx.query<Member>(sql`
    SELECT "digest", "value" FROM "PendingStateMember"
    WHERE ${isOfRun(entry, runId)} AND "position" >= ${addsFrom} ORDER BY "position"`)
}

/** The members that the run was given stay held, though they are no longer part of its value. */
export async function setPending(tx: Writer, entry: EntryRef, runId: string, value: string): Promise<void> {
  await savePending(tx, entry, runId, { ...(await pendingOf(tx, entry, runId)), value, addsFrom: null })
}

/** Holds the members for the run, whoever else has them. Each must be given once. */
export async function holdMembers(tx: Writer, entry: EntryRef, runId: string, members: Member[]): Promise<void> {
  const { value, size, addsFrom } = await pendingOf(tx, entry, runId)
  await savePending(tx, entry, runId, { value, size: size + members.length, addsFrom: addsFrom ?? size })
  await tx.insert(
    'PendingStateMember',
    members.map((member, at) => ({ orgId: entry.orgId, entryId: entry.id, runId, position: size + at, ...member })),
    `ON CONFLICT ("entryId", "digest", "runId") DO UPDATE SET ${fromExcluded(['position'])}`,
  )
}

/** Holds and gives the members that are new to the run, or gives nothing if what it sees under the key is no list. */
export async function addPending(tx: Writer, entry: Entry, runId: string, members: Member[]) {
  const { value, size, addsFrom } = await pendingOf(tx, entry, runId)
  const listed = listedIn(value ?? entry.value)
  if (!listed) return undefined
  const stored = value === null ? await digestsIn(tx, 'StateMember', isOfEntry(entry), members) : []
  const counts = sql`${isOfEntry(entry)} AND ("runId" <> ${runId} OR "position" >= ${addsFrom ?? size})`
  const held = await digestsIn(tx, 'PendingStateMember', counts, members)
  const added = unknownOf(members, [...digestsOf(listed), ...stored, ...held])
  await holdMembers(tx, entry, runId, added)
  return added
}

/** The entry's value as it would be if the run succeeded now. */
export async function readWithPending(tx: Writer, entry: Entry, runId: string): Promise<Json> {
  const pending = await pendingOf(tx, entry, runId)
  const added = await addedBy(tx, entry, runId, pending)
  const seen = pending.value === null ? entry : { ...entry, value: pending.value }
  const value = await readValue(tx, seen)
  if (!added || !(value === null || Array.isArray(value))) return value
  return unknownOf([...(value ?? []).map(memberOf), ...added], []).map((member) => parseJson(member.value))
}

/** Its members go with the row. */
export const dropPending = (tx: Writer, entry: EntryRef, runId: string) =>
  tx.execute(sql`DELETE FROM "PendingStateWrite" WHERE ${isOfRun(entry, runId)}`)

/** Keeps or releases the pending writes of these runs. It belongs in the transaction that ends them. */
export async function endPendingState(tx: Writer, runs: { id: string; isKept: boolean }[]): Promise<void> {
  if (runs.length === 0) return
  // In one order in every process, or two could each hold an entry that the other wants.
  const written = await tx.query<EntryRef & { runId: string }>(sql`
    SELECT "orgId", "entryId" AS "id", "runId" FROM "PendingStateWrite"
    WHERE "runId" IN (${join(runs.map(({ id }) => id))}) ORDER BY "entryId"`)
  for (const { runId, ...ref } of written) {
    const entry = await lockEntry(tx, ref)
    if (!entry) continue
    const isKept = runs.some((run) => run.id === runId && run.isKept)
    if (isKept) await keep(tx, entry, runId)
    await dropPending(tx, entry, runId)
    if (!isKept) await deleteIfUnused(tx, entry)
  }
}

async function keep(tx: Writer, entry: Entry, runId: string): Promise<void> {
  const pending = await pendingOf(tx, entry, runId)
  const added = await addedBy(tx, entry, runId, pending)
  const base = pending.value === null ? entry : await replaceValue(tx, entry, pending.value)
  // If another run has set a value that is no list, that value stands, as if it had come last.
  if (added) await addMembers(tx, base, added)
}

/** An entry that was made only to carry pending writes holds `null`, which reads like no entry. */
const deleteIfUnused = (tx: Writer, entry: EntryRef) =>
  tx.execute(sql`
    DELETE FROM "StateEntry" WHERE ${isEntry(entry)} AND "value" = 'null'
      AND NOT EXISTS (SELECT 1 FROM "PendingStateWrite" WHERE ${isOfEntry(entry)})`)
